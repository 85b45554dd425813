package io.splitwarden.merge;

import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.Reporter;

/** The real task's reporter, answering with an old-API member's own split. */
final class MemberReporter implements Reporter {
  private final InputSplit split;
  private final Reporter outer;

  MemberReporter(InputSplit split, Reporter outer) {
    this.split = split;
    this.outer = outer;
  }

  @Override
  public InputSplit getInputSplit() {
    return split;
  }

  @Override
  public void setStatus(String status) {
    outer.setStatus(status);
  }

  @Override
  public Counters.Counter getCounter(Enum<?> name) {
    return outer.getCounter(name);
  }

  @Override
  public Counters.Counter getCounter(String group, String name) {
    return outer.getCounter(group, name);
  }

  @Override
  public void incrCounter(Enum<?> key, long amount) {
    outer.incrCounter(key, amount);
  }

  @Override
  public void incrCounter(String group, String counter, long amount) {
    outer.incrCounter(group, counter, amount);
  }

  @Override
  public float getProgress() {
    return outer.getProgress();
  }

  @Override
  public void progress() {
    outer.progress();
  }
}
