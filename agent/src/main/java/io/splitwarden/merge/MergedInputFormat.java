package io.splitwarden.merge;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Stands in for a merged job's input format, in both APIs. Members read through their own. */
public final class MergedInputFormat extends InputFormat<NullWritable, NullWritable>
    implements org.apache.hadoop.mapred.InputFormat<NullWritable, NullWritable> {
  private static final String NOT_A_FORMAT =
      "this configuration was copied from a job that Splitwarden merged; submit it with the"
          + " agent, or set the input format and the mapper again";

  @Override
  public List<InputSplit> getSplits(JobContext job) throws IOException {
    throw new IOException(NOT_A_FORMAT);
  }

  @Override
  public org.apache.hadoop.mapred.InputSplit[] getSplits(JobConf job, int hint) throws IOException {
    throw new IOException(NOT_A_FORMAT);
  }

  @Override
  public RecordReader<NullWritable, NullWritable> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new ProgressReader((MergedSplit) split);
  }

  @Override
  public org.apache.hadoop.mapred.RecordReader<NullWritable, NullWritable> getRecordReader(
      org.apache.hadoop.mapred.InputSplit split, JobConf job, Reporter reporter) {
    return new ProgressReader((MergedSplit) split);
  }

  /** Has no records. Asking it for one is the only public way to set a task's progress. */
  private static final class ProgressReader extends RecordReader<NullWritable, NullWritable>
      implements org.apache.hadoop.mapred.RecordReader<NullWritable, NullWritable> {
    private final MergedSplit split;

    ProgressReader(MergedSplit split) {
      this.split = split;
    }

    @Override
    public float getProgress() {
      return split.progress();
    }

    @Override
    public void initialize(InputSplit ignored, TaskAttemptContext context) {}

    @Override
    public boolean nextKeyValue() {
      return false;
    }

    @Override
    public boolean next(NullWritable key, NullWritable value) {
      return false;
    }

    @Override
    public NullWritable getCurrentKey() {
      return NullWritable.get();
    }

    @Override
    public NullWritable getCurrentValue() {
      return NullWritable.get();
    }

    @Override
    public NullWritable createKey() {
      return NullWritable.get();
    }

    @Override
    public NullWritable createValue() {
      return NullWritable.get();
    }

    @Override
    public long getPos() {
      return 0;
    }

    @Override
    public void close() {}
  }
}
