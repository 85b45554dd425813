package io.splitwarden.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptContext;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UndoTest {
  private Path out;
  private TaskAttemptContext task;

  @BeforeEach
  void describeTask(@TempDir File folder) {
    out = new Path(folder.toURI());
    JobConf job = new JobConf();
    FileOutputFormat.setOutputPath(job, out);
    task = new TaskAttemptContextImpl(job, TaskAttemptID.forName("attempt_1_0001_m_000000_0"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFileCommitterHasNothingOnceTheAttemptsFolderIsGone(boolean newApi) throws IOException {
    OutputCommitter committer =
        newApi
            ? new FileOutputCommitter(out, task)
            : new org.apache.hadoop.mapred.FileOutputCommitter();
    new File(FileOutputCommitter.getTaskAttemptPath(task, out).toUri()).mkdirs();

    assertThat(Undo.hasNothingToCommit(committer, task)).isFalse();
    committer.abortTask(task);
    assertThat(Undo.hasNothingToCommit(committer, task)).isTrue();
  }

  @Test
  void anyOtherCommitMayHaveSomething() throws IOException {
    OutputCommitter subclass =
        new org.apache.hadoop.mapred.FileOutputCommitter() {
          @Override
          public void commitTask(TaskAttemptContext context) {}
        };

    assertThat(Undo.hasNothingToCommit(subclass, task)).isFalse();
    assertThat(Undo.hasNothingToCommit(new NullOutputFormat<>().getOutputCommitter(task), task))
        .isFalse();
  }
}
