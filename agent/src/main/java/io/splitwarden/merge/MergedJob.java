package io.splitwarden.merge;

import io.splitwarden.hook.Loaders;
import io.splitwarden.site.Edits;
import io.splitwarden.site.JobDescriptions;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The class names that make a job's maps run merged splits. */
public final class MergedJob {
  private static final String OLD_MAP_RUNNER = "mapred.map.runner.class";
  private static final String FORMAT = "io.splitwarden.merge.MergedInputFormat";

  private MergedJob() {}

  /**
   * Puts the stand-ins in place of the job's own classes; members get those back from the edits.
   */
  public static void wrap(Configuration job, Edits edits) {
    if (JobDescriptions.usesNewApi(job)) {
      edits.set(job, MRJobConfig.INPUT_FORMAT_CLASS_ATTR, FORMAT);
      edits.set(job, MRJobConfig.MAP_CLASS_ATTR, MergedMapper.class.getName());
    } else {
      edits.set(job, JobDescriptions.OLD_INPUT_FORMAT, FORMAT);
      edits.set(job, OLD_MAP_RUNNER, MergedMapRunner.class.getName());
    }
  }

  public static boolean isWrapped(Configuration job) {
    return JobDescriptions.inputFormat(job).equals(FORMAT);
  }

  /** Whether tasks in this JVM, as under the local runner, would find these very classes. */
  public static boolean loadsHere(Configuration job) {
    return Loaders.sees(job.getClassLoader(), MergedInputFormat.class);
  }
}
