package io.splitwarden.submit;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ladder.Situation;
import io.splitwarden.ladder.Sizing;
import io.splitwarden.merge.MergedJob;
import io.splitwarden.planner.Spread;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Mode;
import io.splitwarden.proof.JobProof;
import io.splitwarden.proof.Verdict;
import io.splitwarden.rebalance.AppMasterFit;
import io.splitwarden.rebalance.CuttableFormats;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.site.QueueCapacity;
import io.splitwarden.site.ReuseEligibility;
import io.splitwarden.site.UberRules;
import io.splitwarden.splits.FileRange;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.text.Plain;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;

/** Finds out what may be done to a job: from its bytecode, its settings and its queue. */
final class Examination {
  private static final Duration PATIENCE_WITH_YARN = Duration.ofSeconds(3);
  private static final int MAX_MERGED_SPLITS = 10_000_000;

  private final JobConf job;
  private final JobSplits splits;
  private final Terms terms;
  private final JobProof proof;

  Examination(JobConf job, JobSplits splits, Terms terms) {
    this.job = job;
    this.splits = splits;
    this.terms = terms;
    proof = JobProof.of(terms.withUnstagedJars(job), splits.classes());
  }

  Situation situation(Spread spread) throws IOException {
    Situation known = withoutQueue(spread);
    // The smallest jobs run in their AM whatever the queue, so they do not wait for its answer.
    boolean needsQueue =
        terms.settings.mode() == Mode.REBALANCE
            && !Sizing.isFasterInAppMaster(terms.settings, known);
    return needsQueue ? known.toBuilder().slots(slots()).build() : known;
  }

  private Situation withoutQueue(Spread spread) throws IOException {
    boolean light =
        terms.settings.mode() == Mode.REBALANCE && proof.light().proven() && lengthsTellTheWork();
    return Situation.builder()
        .maps(spread.maps())
        .bytes(spread.bytes())
        .mapOnly(job.getNumReduceTasks() == 0)
        .local(!JobDescriptions.runsOnYarn(job))
        .needsAllMapsAtOnce(JobDescriptions.needsAllMapsAtOnce(job))
        .mergeBar(mergeBar())
        .mergeRefusal(refusal(proof.merge()))
        .reuseRefusal(ReuseEligibility.refusal(job))
        .light(light)
        .fitsAppMaster(light && fitsAppMaster(spread.bytes()))
        .build();
  }

  /** Whether splits may be cut, whatever the mode. A vouch replaces the mapper's proof alone. */
  PlanRecord.Finding cutFinding() {
    Optional<String> bar = cutBar();
    if (bar.isPresent()) {
      PlanRecord.Finding barred = PlanRecord.Finding.of(false, bar.get());
      barred.barred = true;
      return barred;
    }
    return terms.options.cuttable().isPresent()
        ? PlanRecord.Finding.of(true, "the job's owner vouches for it")
        : PlanRecord.Finding.of(proof.cut().proven(), proof.cut().reason());
  }

  Verdict merge() {
    return proof.merge();
  }

  private boolean fitsAppMaster(long bytes) throws IOException {
    return JobDescriptions.runsOnYarn(job)
        && proof.insideAppMaster().proven()
        && AppMasterFit.isOpenQuestion(job)
        && UberRules.allow(job, 1, bytes)
        && AppMasterFit.environmentMatches(job);
  }

  private Optional<String> mergeBar() {
    if (splits.size() > MAX_MERGED_SPLITS) {
      return Optional.of("a merged plan holds at most " + Plain.count(MAX_MERGED_SPLITS, "split"));
    }
    if (!JobDescriptions.runsOnYarn(job) && !MergedJob.loadsHere(job)) {
      return Optional.of("local tasks cannot see splitwarden.jar through the job's class loader");
    }
    return proof.structuralBar();
  }

  private Optional<String> cutBar() {
    if (terms.options.cuttable().equals(Optional.of(false))) {
      return Optional.of("the job forbids it with " + JobOptions.CUTTABLE);
    }
    if (job.getNumReduceTasks() == 0) {
      return Optional.of("a map-only job would write more files");
    }
    if (job.getMaxMapTaskFailuresPercent() > 0) {
      return Optional.of("the job tolerates failed maps, and would lose other records with them");
    }
    return proof.structuralBar().isPresent() ? proof.structuralBar() : CuttableFormats.refusal(job);
  }

  /** A compressed file, or a split that is no file, can hold any amount of work. */
  private boolean lengthsTellTheWork() {
    CompressionCodecFactory codecs = new CompressionCodecFactory(job);
    for (int i = 0; i < splits.size(); i++) {
      FileRange file = splits.file(i);
      if (file == null || codecs.getCodec(file.path()) != null) {
        return false;
      }
    }
    return true;
  }

  private OptionalInt slots() {
    if (!JobDescriptions.runsOnYarn(job)) {
      return OptionalInt.of(job.getInt(LocalJobRunner.LOCAL_MAX_MAPS, 1));
    }
    return QueueCapacity.ask(job, terms.facts.queue(), PATIENCE_WITH_YARN)
        .map(queue -> OptionalInt.of(queue.slots()))
        .orElse(OptionalInt.empty());
  }

  private static Optional<String> refusal(Verdict verdict) {
    return verdict.proven() ? Optional.empty() : Optional.of(verdict.reason());
  }
}
