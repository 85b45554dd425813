package io.splitwarden.merge;

import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Sends a new-API member's counters and status to the real task. */
final class OuterReporter extends StatusReporter {
  private final TaskAttemptContext outer;

  OuterReporter(TaskAttemptContext outer) {
    this.outer = outer;
  }

  @Override
  public Counter getCounter(Enum<?> name) {
    return outer.getCounter(name);
  }

  @Override
  public Counter getCounter(String group, String name) {
    return outer.getCounter(group, name);
  }

  @Override
  public void progress() {
    outer.progress();
  }

  @Override
  public float getProgress() {
    return outer.getProgress();
  }

  @Override
  public void setStatus(String status) {
    outer.setStatus(status);
  }
}
