package io.splitwarden.merge;

import java.io.IOException;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** A new-API member's own reader, with its records counted. Keys and values pass untouched. */
final class TalliedReader extends RecordReader<Object, Object> {
  private final RecordReader<Object, Object> real;
  private final MemberTally tally;
  private boolean isAhead;
  private boolean hasFirstRecord;

  TalliedReader(RecordReader<Object, Object> real, MemberTally tally) {
    this.real = real;
    this.tally = tally;
  }

  /** Only for line readers, which have no key or value before their first record. */
  void readFirstRecordAhead() throws IOException, InterruptedException {
    hasFirstRecord = real.nextKeyValue();
    isAhead = true;
  }

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    real.initialize(split, context);
  }

  @Override
  public boolean nextKeyValue() throws IOException, InterruptedException {
    boolean gotRecord = isAhead ? hasFirstRecord : real.nextKeyValue();
    isAhead = false;
    return tally.afterRead(gotRecord, real.getProgress());
  }

  @Override
  public @Nullable Object getCurrentKey() throws IOException, InterruptedException {
    return isAhead ? null : real.getCurrentKey();
  }

  @Override
  public @Nullable Object getCurrentValue() throws IOException, InterruptedException {
    return isAhead ? null : real.getCurrentValue();
  }

  @Override
  public float getProgress() throws IOException, InterruptedException {
    return real.getProgress();
  }

  @Override
  public void close() throws IOException {
    real.close();
  }
}
