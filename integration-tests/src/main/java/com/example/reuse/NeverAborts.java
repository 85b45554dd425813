package com.example.reuse;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Leaves a failed attempt's folder to the job's clean-up, which is sound on stock Hadoop. */
public final class NeverAborts extends TextOutputFormat<Text, NullWritable> {
  @Override
  public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task)
      throws IOException {
    return new FileOutputCommitter(getOutputPath(task), task) {
      @Override
      public void abortTask(TaskAttemptContext failed) {}
    };
  }
}
