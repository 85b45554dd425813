package io.splitwarden.plan;

import io.splitwarden.explain.SplitPrecheck;
import io.splitwarden.explain.SplitPrecheck.Warning;
import io.splitwarden.ladder.Action;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.submit.JobPlan;
import io.splitwarden.submit.JobPlanner;
import io.splitwarden.text.Failures;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/** Takes a job through the hook's steps, and reports on them in place of submitting it. */
final class Preview {

  private final Policy policy;
  private final boolean listMaps;

  Preview(Policy policy, boolean listMaps) {
    this.policy = policy;
    this.listMaps = listMaps;
  }

  PlanReport of(Job job) throws IOException, InterruptedException, ClassNotFoundException {
    JobConf conf = (JobConf) job.getConfiguration();
    PlanReport report = new PlanReport(conf);
    QueueQuestion queue = new QueueQuestion(conf);
    Optional<Warning> warning = SplitPrecheck.warning(conf);
    if (warning.isPresent() && warning.get().fatal()) {
      report.refusal = warning.get().message();
      return report;
    }
    Thread rehearsal = Rehearsal.start();
    JobSplits splits = generate(job, warning);
    rehearsal.join();
    JobPlan plan = JobPlanner.plan(job, splits, policy, file -> blockSize(file, conf));
    report.describe(plan);
    report.subfolder = Subfolders.among(splits, conf).orElse(null);
    Path output = FileOutputFormat.getOutputPath(conf);
    if (output != null && Subfolders.statusOf(output, conf).isPresent()) {
      report.existingOutput = output.toString();
    }
    report.refusal = refusal(conf, plan);
    if (report.refusal == null) {
      report.requests = new Requests(conf, plan);
      queue.answerInto(report, report.requests);
    }
    report.maps = listMaps ? MapListing.of(plan) : null;
    return report;
  }

  private static JobSplits generate(Job job, Optional<Warning> warning)
      throws IOException, InterruptedException, ClassNotFoundException {
    try {
      return JobSplits.generate(job);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      String cause = warning.map(Warning::message).orElse(Failures.describe(e));
      throw new IOException(
          "getSplits failed: "
              + Subfolders.behind(e, (JobConf) job.getConfiguration()).orElse(cause),
          e);
    }
  }

  private static OptionalLong blockSize(Path file, JobConf conf) {
    return Subfolders.statusOf(file, conf)
        .map(status -> OptionalLong.of(status.getBlockSize()))
        .orElse(OptionalLong.empty());
  }

  /** Why the job would run no map, whether the policy or Hadoop itself stops it. */
  private static @Nullable String refusal(JobConf conf, JobPlan plan) {
    if (plan.decision().action() == Action.REJECT) {
      return "Splitwarden would reject it under "
          + plan.settings().ruleDescription()
          + ": "
          + plan.decision().reason();
    }
    int mostMaps = JobDescriptions.mostMaps(conf);
    if (plan.record().after.maps > mostMaps) {
      return "Hadoop would reject it: it has more maps than "
          + JobDescriptions.MAX_MAP
          + "="
          + mostMaps;
    }
    if (plan.record().mapsThatFitMetadata != null && !plan.packing().isPresent()) {
      return "Its AM would fail: its splits pass mapreduce.job.split.metainfo.maxsize";
    }
    return null;
  }
}
