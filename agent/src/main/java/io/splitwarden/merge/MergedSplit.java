package io.splitwarden.merge;

import io.splitwarden.text.Plain;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputSplit;

/**
 * The split of a merged map, for both APIs. It only points into the job's {@link MemberFile}, so a
 * task's memory does not grow with its members.
 */
public final class MergedSplit extends InputSplit implements org.apache.hadoop.mapred.InputSplit {
  private static final byte FORMAT = 2;

  private int stockMaps;
  private long offset;
  private int members;
  private long bytes;
  private long weight;
  private boolean proven;
  private String[] hosts = {};

  /** Set by the member loop and read by the task's outer reader, on one thread. */
  private float progress;

  /** For Hadoop's deserializer. */
  public MergedSplit() {}

  MergedSplit(int stockMaps, long bytes, String[] hosts, boolean proven) {
    this.stockMaps = stockMaps;

    this.bytes = bytes;
    this.hosts = hosts;
    this.proven = proven;
  }

  void setMembers(long writtenAt, int count, long theirWeight) {
    offset = writtenAt;
    members = count;
    weight = theirWeight;
  }

  int stockMaps() {
    return stockMaps;
  }

  long offset() {
    return offset;
  }

  int members() {
    return members;
  }

  long weight() {
    return weight;
  }

  boolean proven() {
    return proven;
  }

  float progress() {
    return progress;
  }

  void setProgress(float progress) {
    this.progress = progress;
  }

  @Override
  public long getLength() {
    return bytes;
  }

  @Override
  public String[] getLocations() {
    return hosts.clone();
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeByte(FORMAT);
    for (long field : new long[] {stockMaps, offset, members, bytes, weight}) {
      WritableUtils.writeVLong(out, field);
    }
    out.writeBoolean(proven);
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    if (in.readByte() != FORMAT) {
      throw new IOException("the merged split is damaged, or from another Splitwarden release");
    }
    stockMaps = WritableUtils.readVIntInRange(in, 1, Integer.MAX_VALUE);
    offset = WritableUtils.readVLong(in);
    members = WritableUtils.readVIntInRange(in, 1, stockMaps);
    bytes = WritableUtils.readVLong(in);
    weight = WritableUtils.readVLong(in);
    proven = in.readBoolean();
    if (offset < 0 || weight < members) {
      throw new IOException("the merged split is damaged");
    }
  }

  @Override
  public String toString() {
    return "Splitwarden merged map of " + Plain.count(members, "split");
  }
}
