package io.splitwarden.merge;

import io.splitwarden.planner.Packing;
import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;

/** Writes a job's {@link MemberFile}, and makes the merged splits that point into it. */
public final class MergedSplitWriter {
  private static final int FLUSH_BYTES = 1 << 16;

  private final JobSplits splits;
  private final Configuration conf;
  private final SerializationFactory serializations;
  private final DataOutputBuffer oneSplit = new DataOutputBuffer();
  private final DataOutputBuffer pending = new DataOutputBuffer();

  public MergedSplitWriter(JobSplits splits, Configuration conf) {
    this.splits = splits;
    this.conf = conf;
    serializations = new SerializationFactory(conf);
  }

  /**
   * Returns the splits to give Hadoop, each with at most {@code maxHosts} hosts.
   *
   * @param readAhead whether tasks may open members before their turn
   */
  public MergedSplit[] write(Path submitDir, Packing packing, int maxHosts, boolean readAhead)
      throws IOException {
    MergedSplit[] merged = new MergedSplit[packing.maps()];
    Path path = MemberFile.pathIn(submitDir);
    FileSystem fs = path.getFileSystem(conf);
    try (FSDataOutputStream out = fs.create(path)) {
      for (int map = 0; map < merged.length; map++) {
        String[] hosts = packing.hosts(map);
        hosts = Arrays.copyOf(hosts, Math.min(hosts.length, maxHosts));
        long offset = out.getPos() + pending.getLength();
        merged[map] = new MergedSplit(splits.size(), offset, packing.bytes(map), hosts, readAhead);
        writeMembers(packing.members(map), merged[map], out);
      }
      pending.writeTo(out);
    }
    return merged;
  }

  private void writeMembers(int[] members, MergedSplit merged, FSDataOutputStream out)
      throws IOException {
    Class<?> lastType = null;
    for (int member : members) {
      Object split = splits.get(member);
      serialize(split);
      WritableUtils.writeVInt(pending, member);
      WritableUtils.writeVLong(pending, splits.length(member));
      if (split.getClass() == lastType) {
        WritableUtils.writeVInt(pending, 0);
      } else {
        lastType = split.getClass();
        Text.writeString(pending, lastType.getName());
      }
      WritableUtils.writeVInt(pending, oneSplit.getLength());
      oneSplit.writeTo(pending);
      merged.addMember(splits.length(member));
      // Hadoop's streams lock and count on every call, so they get large writes only.
      if (pending.getLength() >= FLUSH_BYTES) {
        pending.writeTo(out);
        pending.reset();
      }
    }
  }

  /** As JobSplitWriter does: the old API's splits write themselves, and the new one's may not. */
  @SuppressWarnings("unchecked")
  private void serialize(Object split) throws IOException {
    oneSplit.reset();
    if (splits.newApi()) {
      Serializer<Object> serializer = serializations.getSerializer((Class<Object>) split.getClass());
      if (serializer == null) {
        throw new IOException("io.serializations lists nothing that can write " + split.getClass());
      }
      serializer.open(oneSplit);
      serializer.serialize(split);
    } else {
      ((Writable) split).write(oneSplit);
    }
    if (oneSplit.getLength() > MemberFile.MAX_SPLIT_BYTES) {
      throw new IOException("a split of " + split.getClass() + " takes over 64 MiB to describe");
    }
  }
}
