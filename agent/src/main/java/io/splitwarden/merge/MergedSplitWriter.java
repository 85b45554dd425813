package io.splitwarden.merge;

import io.splitwarden.planner.Packing;
import io.splitwarden.splits.JobSplits;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Writes a job's {@link MemberFile}, and makes the merged splits that point into it. */
public final class MergedSplitWriter {
  private final JobSplits splits;
  private final Configuration conf;

  public MergedSplitWriter(JobSplits splits, Configuration conf) {
    this.splits = splits;
    this.conf = conf;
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
    try (ByteSink out = new ByteSink(fs.create(path))) {
      MemberEncoder encoder = new MemberEncoder(splits, conf, new DataOutputStream(out));
      for (int map = 0; map < merged.length; map++) {
        int[] members = packing.members(map);
        merged[map] =
            new MergedSplit(splits.size(), packing.bytes(map), hostsOfMap.apply(map), proven);
        merged[map].setMembers(out.position(), members.length, weightOf(members));
        encoder.writeMap(members);
      }
    }
    return merged;
  }

  private long weightOf(int[] members) {
    long weight = 0;
    for (int member : members) {
      weight += Member.weightOf(splits.length(member));
    }
    return weight;
  }
}
