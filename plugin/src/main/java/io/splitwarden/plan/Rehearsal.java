package io.splitwarden.plan;

import static java.util.Collections.emptyList;

import io.splitwarden.explain.BlockSizes;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.Background;
import io.splitwarden.site.PolicyFiles;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.submit.JobPlan;
import io.splitwarden.submit.JobPlanner;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/**
 * Most of a JVM's first plan goes on loading classes. This plans two made-up splits while the real
 * input is being listed, and drops the result, or any failure, which costs only that time.
 */
final class Rehearsal {
  private Rehearsal() {}

  /** Class initializers that run on two threads can deadlock: join this before the real plan. */
  static Thread start() {
    Thread thread =
        Background.daemon("splitwarden-rehearsal", new FutureTask<>(Rehearsal::rehearse));
    thread.start();
    return thread;
  }

  /** The job has no settings, so it runs none of the user's code and reaches no server. */
  static PlanReport rehearse() throws IOException {
    Job job = PathsJob.of(new Configuration(false), TextInputFormat.class.getName(), emptyList());
    FileSplit split = new FileSplit(new Path("/rehearsal"), 0, 1, new String[0]);
    JobPlan plan =
        JobPlanner.plan(
            job, JobSplits.of(new Object[] {split, split}, true), capOfOne(), BlockSizes.UNKNOWN);
    PlanReport report = new PlanReport((JobConf) job.getConfiguration());
    report.describe(plan);
    new PlanText(report, new PrintWriter(new StringWriter())).print();
    return report;
  }

  private static Policy capOfOne() {
    Map<String, String> keys = new HashMap<>();
    keys.put(Policy.PREFIX + "mode", "cap");
    keys.put(Policy.PREFIX + "max-maps", "1");
    return PolicyFiles.parse("the rehearsal", keys);
  }
}
