package io.splitwarden.am;

import io.splitwarden.audit.PlanShape;
import io.splitwarden.ladder.Situation;
import io.splitwarden.planner.SplitSource;
import io.splitwarden.planner.Spread;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.Handover;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.site.PolicyFiles;
import io.splitwarden.site.ReuseEligibility;
import io.splitwarden.text.Plain;
import io.splitwarden.text.Sizes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;

/** Describes the AM's job in the terms of the policy and the ladder. */
final class JobReading implements SplitSource {
  private final AppMaster am;
  private final TaskSplitMetaInfo[] splits;
  private final Spread spread;

  JobReading(AppMaster am) {
    this.am = am;
    this.splits = am.splits;
    this.spread = Spread.of(this);
  }

  Ruling rule(String queue) {
    Optional<Handover> client = Handover.read(am.conf, am.jobId());
    Policy policy = AmPolicy.choose(PolicyFiles.forAppMaster(), client);
    // Rules match the job as its owner wrote it, not the wrappers of a merged one.
    Configuration asWritten = new Configuration(am.conf);
    client.ifPresent(handover -> handover.undo(asWritten));
    return new Ruling(
        policy,
        facts(asWritten, queue),
        JobDescriptions.options(asWritten, policy),
        situation(asWritten, client.isPresent()),
        client);
  }

  /** Whether a client left a handover that this release cannot read. */
  boolean cameFromAnotherRelease() {
    return am.conf.getRaw(Handover.KEY) != null && !Handover.readAny(am.conf).isPresent();
  }

  PlanShape shape() {
    return PlanShape.of(spread);
  }

  @Override
  public int size() {
    return splits.length;
  }

  @Override
  public long length(int split) {
    return splits[split].getInputDataLength();
  }

  @Override
  public String[] hosts(int split) {
    return splits[split].getLocations();
  }

  private static JobFacts facts(Configuration job, String queue) {
    try {
      return JobDescriptions.facts(job).toBuilder().queue(queue).build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Situation situation(Configuration job, boolean hadClient) {
    Situation.Builder situation =
        Situation.builder()
            .maps(am.job.getTotalMaps())
            .bytes(spread.bytes())
            .mapOnly(am.job.getTotalReduces() == 0)
            .uber(am.job.isUber())
            .needsAllMapsAtOnce(JobDescriptions.needsAllMapsAtOnce(job))
            .reuseRefusal(ReuseEligibility.refusal(job))
            .countCause(countCause(job));
    if (hadClient) {
      situation.mergeBar(Optional.of("the splits were written before the AM saw them"));
    }
    return situation.build();
  }

  private String countCause(Configuration job) {
    return JobDescriptions.inputFormat(job)
        + " made "
        + Plain.count(spread.maps(), "split")
        + " with a median of "
        + Sizes.format(spread.medianBytes())
        + "; 'splitwarden plan' on the same input shows why, and what to change";
  }
}
