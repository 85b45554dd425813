package io.splitwarden.site;

import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.Shell;

/** Finds the settings under which a job's maps cannot share containers. */
public final class ReuseEligibility {
  private static final String CROSS_PLATFORM = "mapreduce.app-submission.cross-platform";
  private static final String TASK_ID_PLACEHOLDER = "@taskid@";
  private static final String DOCKER_ENTRY_POINT =
      "YARN_CONTAINER_RUNTIME_DOCKER_RUN_OVERRIDE_DISABLE";

  private ReuseEligibility() {}

  /**
   * Returns why the job must be throttled instead, and what to change; empty if reuse can serve.
   */
  public static Optional<String> refusal(Configuration job) {
    // A Windows client that submits across platforms says nothing about the cluster's nodes.
    if (Shell.WINDOWS && !job.getBoolean(CROSS_PLATFORM, false)) {
      return Optional.of("warm containers need a POSIX shell, which Windows nodes do not have");
    }
    if (job.getBoolean(MRJobConfig.TASK_PROFILE, false)) {
      return Optional.of(
          MRJobConfig.TASK_PROFILE + " gives chosen tasks a JVM of their own; turn it off");
    }
    if (job.getInt(MRJobConfig.MR_NUM_OPPORTUNISTIC_MAPS_PERCENT, 0) > 0) {
      return Optional.of(
          MRJobConfig.MR_NUM_OPPORTUNISTIC_MAPS_PERCENT
              + " asks for containers that YARN may end at any time; set it to 0");
    }
    if (usesDockerEntryPoint(job)) {
      return Optional.of(DOCKER_ENTRY_POINT + " runs maps without a shell; unset it");
    }
    return taskIdInJavaOptions(job);
  }

  private static Optional<String> taskIdInJavaOptions(Configuration job) {
    String ownKey =
        job.get(MRJobConfig.MAP_JAVA_OPTS) != null
            ? MRJobConfig.MAP_JAVA_OPTS
            : JobConf.MAPRED_TASK_JAVA_OPTS;
    for (String key : new String[] {ownKey, MRJobConfig.MAPRED_MAP_ADMIN_JAVA_OPTS}) {
      if (job.get(key, "").contains(TASK_ID_PLACEHOLDER)) {
        return Optional.of(
            key + " holds " + TASK_ID_PLACEHOLDER + ", so each task needs its own JVM; remove it");
      }
    }
    return Optional.empty();
  }

  private static boolean usesDockerEntryPoint(Configuration job) {
    String variables = job.get(MRJobConfig.MAP_ENV, job.get(JobConf.MAPRED_TASK_ENV, ""));
    return job.getBoolean(MRJobConfig.MAP_ENV + "." + DOCKER_ENTRY_POINT, false)
        || variables.toUpperCase(Locale.ROOT).contains(DOCKER_ENTRY_POINT + "=TRUE");
  }
}
