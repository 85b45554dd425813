package io.splitwarden.site;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainReducer;
import org.apache.hadoop.mapreduce.v2.util.MRApps;
import org.apache.hadoop.security.UserGroupInformation;

/** Predicts the AM's decision to run a job's tasks itself, in uber mode. */
public final class UberRules {
  private static final int DEFAULT_MAX_MAPS = 9;

  private UberRules() {}

  /** Whether the job or the cluster turned uber mode on. */
  public static boolean askedFor(JobConf job) {
    return job.getBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
  }

  /** Whether the job, unmerged, runs in uber mode. */
  public static boolean apply(JobConf job, int maps, long bytes) throws IOException {
    return askedFor(job)
        && JobDescriptions.runsOnYarn(job)
        && allow(job, maps, bytes)
        && !ChainMapper.class.getName().equals(job.get(MRJobConfig.MAP_CLASS_ATTR));
  }

  /** Every test but those of the switch and of the mapper, both of which a merge replaces. */
  public static boolean allow(JobConf job, int maps, long bytes) throws IOException {
    return maps <= job.getInt(MRJobConfig.JOB_UBERTASK_MAXMAPS, DEFAULT_MAX_MAPS)
        && job.getNumReduceTasks() <= job.getInt(MRJobConfig.JOB_UBERTASK_MAXREDUCES, 1)
        && bytes <= job.getLong(MRJobConfig.JOB_UBERTASK_MAXBYTES, stagingBlockSize(job))
        && fits(job, MRJobConfig.MAP_MEMORY_MB, MRJobConfig.MAP_CPU_VCORES)
        && (job.getNumReduceTasks() == 0
            || fits(job, MRJobConfig.REDUCE_MEMORY_MB, MRJobConfig.REDUCE_CPU_VCORES))
        && !ChainReducer.class.getName().equals(job.get(MRJobConfig.REDUCE_CLASS_ATTR));
  }

  private static long stagingBlockSize(JobConf job) throws IOException {
    Path staging =
        MRApps.getStagingAreaDir(job, UserGroupInformation.getCurrentUser().getShortUserName());
    return staging.getFileSystem(job).getDefaultBlockSize(staging);
  }

  /** The AM compares the keys as they are written, so an unset size always fits. */
  private static boolean fits(JobConf job, String memoryKey, String coresKey) {
    return job.getLong(memoryKey, 0)
            <= job.getInt(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB)
        && job.getInt(coresKey, 1) <= job.getInt(MRJobConfig.MR_AM_CPU_VCORES, 1);
  }
}
