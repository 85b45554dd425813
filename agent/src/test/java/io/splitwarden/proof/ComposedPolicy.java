package io.splitwarden.proof;

import io.splitwarden.explain.BlockSizes;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.site.PolicyFiles;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.submit.JobPlan;
import io.splitwarden.submit.JobPlanner;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/**
 * The operator's keys and the job's own, composed from a seed. The sizes are those of a {@link
 * ComposedInput}. The job is planned for the local runner, whose slots stand in for a queue's.
 */
record ComposedPolicy(Map<String, String> site, Map<String, String> own) {
  private static final String MODE = "splitwarden.mode";
  private static final String MAX_MAPS = "splitwarden.max-maps";
  private static final String MAX_MERGED_SIZE = "splitwarden.max-merged-size";
  private static final String FEWER_FILES = "splitwarden.allow-fewer-output-files";

  /** Merges any job into one map, whatever the proof says. */
  static final ComposedPolicy VOUCHED =
      new ComposedPolicy(
          Map.of(MODE, "cap", MAX_MAPS, "1", FEWER_FILES, "true"),
          Map.of(JobOptions.MERGEABLE, "true"));

  static ComposedPolicy draw(Random random) {
    Map<String, String> site = new TreeMap<>();
    int mode = random.nextInt(10);
    site.put(MODE, mode < 2 ? List.of("off", "log").get(mode) : mode < 5 ? "cap" : "rebalance");
    maybe(site, 60, MAX_MAPS, 1 + random.nextInt(6), random);
    maybe(site, 25, MAX_MERGED_SIZE, 1 + random.nextInt(600), random);
    maybe(site, 70, "splitwarden.target-size", 8 << random.nextInt(6), random);
    maybe(site, 50, FEWER_FILES, random.nextInt(4) > 0, random);
    Map<String, String> own = new TreeMap<>();
    maybe(own, 20, JobOptions.MAX_MAPS, 1 + random.nextInt(6), random);
    maybe(own, 15, JobOptions.MERGEABLE, false, random);
    maybe(own, 15, JobOptions.CUTTABLE, false, random);
    maybe(own, 50, "mapreduce.local.map.tasks.maximum", 1 + random.nextInt(4), random);
    return new ComposedPolicy(site, own);
  }

  private static void maybe(
      Map<String, String> keys, int percent, String key, Object value, Random random) {
    if (random.nextInt(100) < percent) {
      keys.put(key, value.toString());
    }
  }

  JobPlan plan(JobConf conf, Object[] splits) throws IOException {
    Job job = Job.getInstance(conf);
    own.forEach(job.getConfiguration()::set);
    JobSplits stock = JobSplits.of(splits, conf.getUseNewMapper());
    return JobPlanner.plan(job, stock, PolicyFiles.parse("composed", site), BlockSizes.UNKNOWN);
  }

  boolean allowsMerging(ComposedJob job) {
    return List.of("cap", "rebalance").contains(site.get(MODE))
        && !own.containsKey(JobOptions.MERGEABLE)
        && (job.reduces() > 0 || "true".equals(site.get(FEWER_FILES)));
  }

  boolean allowsCutting(ComposedJob job) {
    return "rebalance".equals(site.get(MODE))
        && !own.containsKey(JobOptions.CUTTABLE)
        && job.reduces() > 0;
  }

  long cap() {
    return Math.min(limit(site, MAX_MAPS), limit(own, JobOptions.MAX_MAPS));
  }

  long maxMergedBytes() {
    return limit(site, MAX_MERGED_SIZE);
  }

  private static long limit(Map<String, String> keys, String key) {
    return keys.containsKey(key) ? Long.parseLong(keys.get(key)) : Long.MAX_VALUE;
  }
}
