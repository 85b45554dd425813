package io.splitwarden.reuse;

import io.splitwarden.worker.Members;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.job.Job;
import org.apache.hadoop.mapreduce.v2.app.job.impl.JobImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Discards what a failed warm run wrote, as the AM does for an attempt that it has killed. */
final class Undo {
  private static final Logger LOG = LoggerFactory.getLogger(Undo.class);
  private static final List<Class<?>> STOCK_COMMITS =
      Arrays.asList(
          FileOutputCommitter.class,
          org.apache.hadoop.mapred.FileOutputCommitter.class,
          org.apache.hadoop.mapred.OutputCommitter.class);

  private final Configuration conf;
  private final OutputCommitter committer;

  Undo(AppContext context, Configuration conf) throws ReflectiveOperationException {
    this.conf = conf;
    Job job =
        context.getJob(TypeConverter.toYarn(TypeConverter.fromYarn(context.getApplicationID())));
    committer = (OutputCommitter) committerField().get(job);
  }

  static Field committerField() throws NoSuchFieldException {
    return Members.field(JobImpl.class, "committer");
  }

  /** False if output may be left, so that the attempt must not start again under its id. */
  boolean discard(String attempt, String reason, TaskUmbilicalProtocol listener) {
    TaskAttemptID id = TaskAttemptID.forName(attempt);
    // With mapreduce.job.classloader, this is the job's loader.
    Thread.currentThread().setContextClassLoader(conf.getClassLoader());
    try {
      // It also counts as progress, which a run that hung has not shown for long.
      listener.reportDiagnosticInfo(id, "Started again in a fresh JVM, because " + reason);
      TaskAttemptContext context = new TaskAttemptContextImpl(new JobConf(conf), id);
      committer.abortTask(context);
      return hasNothingToCommit(committer, context);
    } catch (Exception | LinkageError e) {
      LOG.warn("Cannot discard the output of {}", attempt, e);
      return false;
    }
  }

  /**
   * An abort may leave files, since no stock attempt ever commits after one. That can be ruled out
   * only for Hadoop's file committers, which commit one known folder.
   */
  static boolean hasNothingToCommit(OutputCommitter committer, TaskAttemptContext context)
      throws IOException {
    if (hasOwnCommit(committer)) {
      return false;
    }
    Path folder =
        committer instanceof FileOutputCommitter
            ? ((FileOutputCommitter) committer).getTaskAttemptPath(context)
            : ((org.apache.hadoop.mapred.FileOutputCommitter) committer)
                .getTaskAttemptPath(context);
    return folder == null || !folder.getFileSystem(context.getConfiguration()).exists(folder);
  }

  private static boolean hasOwnCommit(OutputCommitter committer) {
    return Arrays.stream(committer.getClass().getMethods())
        .filter(method -> method.getName().equals("commitTask"))
        .anyMatch(method -> !STOCK_COMMITS.contains(method.getDeclaringClass()));
  }
}
