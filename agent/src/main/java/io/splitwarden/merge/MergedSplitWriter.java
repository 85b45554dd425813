package io.splitwarden.merge;

import io.splitwarden.planner.Packing;
import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;

/** Writes a job's {@link MemberFile}, and makes the merged splits that point into it. */
public final class MergedSplitWriter {
  /** The stream takes a lock and sums a checksum at each call, so it gets large pieces. */
  private static final int BUFFER_BYTES = 1 << 16;

  private final JobSplits splits;
  private final Configuration conf;
  private final MemberEncoder encoder;
  private final DataOutputBuffer buffer = new DataOutputBuffer();

  public MergedSplitWriter(JobSplits splits, Configuration conf) {
    this.splits = splits;
    this.conf = conf;
    encoder = new MemberEncoder(splits, conf);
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
        merged[map] =
            new MergedSplit(splits.size(), packing.bytes(map), hostsOfMap.apply(map), proven);
        writeMembers(merged[map], packing.members(map), out);
      }
      buffer.writeTo(out);
    }
    return merged;
  }

  private void writeMembers(MergedSplit map, int[] members, FSDataOutputStream out)
      throws IOException {
    long offset = out.getPos() + buffer.getLength();
    long weight = 0;
    encoder.startMap();
    for (int member : members) {
      encoder.write(member, buffer);
      weight += Member.weightOf(splits.length(member));
      if (buffer.getLength() >= BUFFER_BYTES) {
        buffer.writeTo(out);
        buffer.reset();
      }
    }
    map.setMembers(offset, members.length, weight);
  }
}
