package io.splitwarden.reuse;

import io.splitwarden.worker.Members;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.job.Job;
import org.apache.hadoop.mapreduce.v2.app.job.impl.JobImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Discards what a failed warm run wrote, as the AM does for an attempt that it has killed. */
final class Undo {
  private static final Logger LOG = LoggerFactory.getLogger(Undo.class);

  private final Configuration conf;
  private final OutputCommitter committer;

  Undo(AppContext context, Configuration conf) throws ReflectiveOperationException {
    this.conf = conf;
    Job job =
        context.getJob(TypeConverter.toYarn(TypeConverter.fromYarn(context.getApplicationID())));
    committer = (OutputCommitter) Members.field(JobImpl.class, "committer").get(job);
  }

  /** False if output may be left, so that the attempt must not start again. */
  boolean discard(String attempt, String reason, TaskUmbilicalProtocol listener) {
    TaskAttemptID id = TaskAttemptID.forName(attempt);
    // With mapreduce.job.classloader, this is the job's loader.
    Thread.currentThread().setContextClassLoader(conf.getClassLoader());
    try {
      // It also counts as progress, which a run that hung has not shown for long.
      listener.reportDiagnosticInfo(id, "Started again in a fresh JVM, because " + reason);
      committer.abortTask(new TaskAttemptContextImpl(new JobConf(conf), id));
      return true;
    } catch (Exception | LinkageError e) {
      LOG.warn("Cannot discard the output of {}, so it fails", attempt, e);
      return false;
    }
  }
}
