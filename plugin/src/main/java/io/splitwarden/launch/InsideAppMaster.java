package io.splitwarden.launch;

import io.splitwarden.site.Handover;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.v2.api.records.TaskAttemptId;
import org.apache.hadoop.mapreduce.v2.app.job.JobStateInternal;
import org.apache.hadoop.mapreduce.v2.app.job.Task;
import org.apache.hadoop.mapreduce.v2.app.job.impl.JobImpl;
import org.apache.hadoop.util.ExitUtil;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A small job that the client chose to run in its AM. Uber mode cannot retry a task, and the AM's
 * heap or node may be the cause, so a failure ends this AM and the next one uses containers.
 */
public final class InsideAppMaster {
  private static final Logger LOG = LoggerFactory.getLogger(InsideAppMaster.class);
  private static final int COMMIT_PATIENCE_MILLIS = 200;
  private static final int COMMIT_POLL_MILLIS = 5;

  private static volatile @Nullable JobImpl job;
  private static volatile boolean withoutWebApp;

  private InsideAppMaster() {}

  /** Returns whether the client asked for this, and the AM may do it. */
  public static boolean beforeDecision(
      Object deciding, Configuration conf, ApplicationAttemptId attempt) {
    String jobId = ((JobImpl) deciding).getID().toString();
    if (!Handover.read(conf, jobId).filter(handover -> handover.insideAppMaster).isPresent()) {
      return false;
    }
    conf.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, attempt.getAttemptId() == 1);
    return attempt.getAttemptId() == 1;
  }

  /** Called before the AM starts its web server. */
  public static void afterDecision(boolean asked, Object deciding, Configuration conf) {
    if (!asked || !((JobImpl) deciding).isUber()) {
      return;
    }
    job = (JobImpl) deciding;
    // With uber mode's single attempt, a failure could end the job before this AM has stepped down.
    conf.setInt(MRJobConfig.MAP_MAX_ATTEMPTS, 2);
    conf.setInt(MRJobConfig.REDUCE_MAX_ATTEMPTS, 2);
    withoutWebApp = conf.get(MRJobConfig.MR_AM_WEBAPP_PORT_RANGE) == null;
    if (withoutWebApp) {
      LOG.info("Splitwarden starts no web server: that would take as long as this job");
    }
  }

  /** Whether the AM's web server is left out. The history server shows the job as usual. */
  public static boolean withoutWebApp() {
    return withoutWebApp;
  }

  /** The task asks for leave to commit next, and sleeps a second if the AM has not caught up. */
  public static void commitRequested(TaskAttemptID attempt) throws InterruptedException {
    JobImpl running = job;
    if (running == null) {
      return;
    }
    TaskAttemptId id = TypeConverter.toYarn(attempt);
    Task task = running.getTask(id.getTaskId());
    for (int waited = 0;
        waited < COMMIT_PATIENCE_MILLIS && !task.canCommit(id);
        waited += COMMIT_POLL_MILLIS) {
      Thread.sleep(COMMIT_POLL_MILLIS);
    }
  }

  /** A job that is being killed interrupts its task, and must not come back. */
  public static void taskEnded(@Nullable Throwable failure) {
    JobImpl running = job;
    if (failure != null
        && running != null
        && running.getInternalState() == JobStateInternal.RUNNING
        && !ShutdownHookManager.get().isShutdownInProgress()) {
      ExitUtil.terminate(
          1, "Splitwarden: a task failed inside the AM; the next AM runs the job in containers");
    }
  }
}
