package io.splitwarden.plan;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.submit.JobPlan;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainReducer;

/** Predicts the AM's decision to run a job's tasks itself. */
final class UberMode {
  private static final int DEFAULT_MAX_MAPS = 9;

  private UberMode() {}

  static boolean applies(JobConf job, JobPlan plan) throws IOException {
    PlanRecord record = plan.record();
    return plan.uberEnabled()
        && record.after.maps <= job.getInt(MRJobConfig.JOB_UBERTASK_MAXMAPS, DEFAULT_MAX_MAPS)
        && job.getNumReduceTasks() <= job.getInt(MRJobConfig.JOB_UBERTASK_MAXREDUCES, 1)
        && record.after.bytes
            <= job.getLong(MRJobConfig.JOB_UBERTASK_MAXBYTES, stagingBlockSize(job))
        && fits(job, MRJobConfig.MAP_MEMORY_MB, MRJobConfig.MAP_CPU_VCORES)
        && (job.getNumReduceTasks() == 0
            || fits(job, MRJobConfig.REDUCE_MEMORY_MB, MRJobConfig.REDUCE_CPU_VCORES))
        && !isChain(job, plan);
  }

  private static long stagingBlockSize(JobConf job) throws IOException {
    Path staging =
        new Path(job.get(MRJobConfig.MR_AM_STAGING_DIR, MRJobConfig.DEFAULT_MR_AM_STAGING_DIR));
    return staging.getFileSystem(job).getDefaultBlockSize(staging);
  }

  /** The AM compares the keys as they are written, so an unset size always fits. */
  private static boolean fits(JobConf job, String memoryKey, String coresKey) {
    return job.getLong(memoryKey, 0)
            <= job.getInt(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB)
        && job.getInt(coresKey, 1) <= job.getInt(MRJobConfig.MR_AM_CPU_VCORES, 1);
  }

  /** A merged job's mapper is hidden from the AM by the wrapper. */
  private static boolean isChain(JobConf job, JobPlan plan) {
    return (!plan.packing().isPresent()
            && ChainMapper.class.getName().equals(job.get(MRJobConfig.MAP_CLASS_ATTR)))
        || ChainReducer.class.getName().equals(job.get(MRJobConfig.REDUCE_CLASS_ATTR));
  }
}
