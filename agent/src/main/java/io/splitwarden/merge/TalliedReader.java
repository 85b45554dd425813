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
  private @Nullable Exception firstFailure;

  TalliedReader(RecordReader<Object, Object> real, MemberTally tally) {
    this.real = real;
    this.tally = tally;
  }

  /** Only for line readers, which have no key or value before their first record. */
  void readFirstRecordAhead() throws InterruptedException {
    try {
      hasFirstRecord = real.nextKeyValue();
    } catch (IOException | RuntimeException e) {
      // The mapper may catch it, or never ask for a record.
      firstFailure = e;
    }
    isAhead = true;
  }

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context)
      throws IOException, InterruptedException {
    real.initialize(split, context);
  }

  @Override
  public boolean nextKeyValue() throws IOException, InterruptedException {
    boolean gotRecord = isAhead ? takeFirstRecord() : real.nextKeyValue();
    return tally.afterRead(gotRecord, real.getProgress());
  }

  private boolean takeFirstRecord() throws IOException {
    isAhead = false;
    if (firstFailure instanceof IOException) {
      throw (IOException) firstFailure;
    }
    if (firstFailure != null) {
      throw (RuntimeException) firstFailure;
    }
    return hasFirstRecord;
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
