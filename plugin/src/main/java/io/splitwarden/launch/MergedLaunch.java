package io.splitwarden.launch;

import io.splitwarden.merge.MergedJob;
import io.splitwarden.site.Handover;
import io.splitwarden.site.StagedJar;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.api.records.LocalResource;

/** What the tasks of a merged job need from their AM. Other jobs are left as they are. */
public final class MergedLaunch {
  private static final int DEFAULT_ATTEMPTS = 4;

  private MergedLaunch() {}

  /** Puts the client's jar, which wrote the merged splits, on the tasks' class path. */
  public static void addJar(Configuration conf, ContainerLaunchContext context) throws IOException {
    if (MergedJob.isWrapped(conf)) {
      Map<String, LocalResource> resources = new HashMap<>(context.getLocalResources());
      resources.put(StagedJar.NAME, StagedJar.fromClient(conf));
      context.setLocalResources(resources);
    }
  }

  /**
   * Returns what to run after the decision: uber mode allows each task one attempt, but a merged
   * job keeps the retries that it would have had.
   */
  public static Runnable beforeUberDecision(Configuration conf, ApplicationAttemptId attempt) {
    if (!MergedJob.isWrapped(conf)) {
      return () -> {};
    }
    // The tasks may be what brought the first AM down.
    if (attempt.getAttemptId() > 1
        && Handover.readAny(conf).filter(handover -> handover.insideAppMaster).isPresent()) {
      conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
    }
    int mapAttempts = conf.getInt(MRJobConfig.MAP_MAX_ATTEMPTS, DEFAULT_ATTEMPTS);
    int reduceAttempts = conf.getInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, DEFAULT_ATTEMPTS);
    return () -> {
      conf.setInt(MRJobConfig.MAP_MAX_ATTEMPTS, mapAttempts);
      conf.setInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, reduceAttempts);
    };
  }
}
