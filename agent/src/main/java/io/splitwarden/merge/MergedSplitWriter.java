package io.splitwarden.merge;

import io.splitwarden.planner.Packing;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.splits.SplitSerializer;
import java.io.IOException;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;

/** Writes a job's {@link MemberFile}, and makes the merged splits that point into it. */
public final class MergedSplitWriter {
  private static final int FLUSH_BYTES = 1 << 16;

  private final JobSplits splits;
  private final Configuration conf;
  private final SplitSerializer serializer;
  private final DataOutputBuffer pending = new DataOutputBuffer();

  public MergedSplitWriter(JobSplits splits, Configuration conf) {
    this.splits = splits;
    this.conf = conf;
    serializer = new SplitSerializer(splits, conf);
  }

  /**
   * Returns the splits to give Hadoop, in the order of the packing.
   *
   * @param proven whether the proof passed, so that tasks may open members early and reuse their
   *     configurations
   */
  public MergedSplit[] write(
      Path submitDir, Packing packing, IntFunction<String[]> hostsOfMap, boolean proven)
      throws IOException {
    MergedSplit[] merged = new MergedSplit[packing.maps()];
    Path path = MemberFile.pathIn(submitDir);
    FileSystem fs = path.getFileSystem(conf);
    try (FSDataOutputStream out = fs.create(path)) {
      for (int map = 0; map < merged.length; map++) {
        String[] hosts = hostsOfMap.apply(map);
        long offset = out.getPos() + pending.getLength();
        merged[map] = new MergedSplit(splits.size(), offset, packing.bytes(map), hosts, proven);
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
      DataOutputBuffer oneSplit = serializer.bytesOf(member);
      if (oneSplit.getLength() > MemberFile.MAX_SPLIT_BYTES) {
        throw new IOException("a split of " + split.getClass() + " takes over 64 MiB to describe");
      }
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
}
