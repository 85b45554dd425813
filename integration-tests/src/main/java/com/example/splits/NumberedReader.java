package com.example.splits;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Reads a split's one record, and fails if another reader on its thread is still open. */
class NumberedReader extends RecordReader<LongWritable, Text> {
  private static final ThreadLocal<NumberedReader> OPEN = new ThreadLocal<>();

  private NumberedSplit split;
  private int calls;

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) {
    if (OPEN.get() != null) {
      throw new IllegalStateException("two readers are open");
    }
    OPEN.set(this);
    this.split = (NumberedSplit) split;
  }

  @Override
  public boolean nextKeyValue() {
    return calls++ == 0;
  }

  @Override
  public LongWritable getCurrentKey() {
    return new LongWritable(0);
  }

  @Override
  public Text getCurrentValue() {
    return new Text(split.record());
  }

  @Override
  public float getProgress() {
    return Math.min(calls, 1);
  }

  @Override
  public void close() {
    OPEN.remove();
  }
}
