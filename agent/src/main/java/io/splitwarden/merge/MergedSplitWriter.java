package io.splitwarden.merge;

import io.splitwarden.planner.Packing;
import io.splitwarden.splits.FileRange;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.splits.SplitSerializer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.WritableUtils;

/** Writes a job's {@link MemberFile}, and makes the merged splits that point into it. */
public final class MergedSplitWriter {
  private static final int MEMBERS_IN_A_SLICE = 1024;
  private static final int SLICES_AT_A_TIME = 64;

  /** With fewer splits, more threads cost more than they save. */
  private static final int PARALLEL_FROM = 50_000;

  private final JobSplits splits;
  private final Configuration conf;
  private final List<Slice> pending = new ArrayList<>();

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
    try (FSDataOutputStream out = fs.create(path)) {
      for (int map = 0; map < merged.length; map++) {
        merged[map] =
            new MergedSplit(splits.size(), packing.bytes(map), hostsOfMap.apply(map), proven);
        int[] members = packing.members(map);
        for (int from = 0; from < members.length; from += MEMBERS_IN_A_SLICE) {
          int to = Math.min(members.length, from + MEMBERS_IN_A_SLICE);
          pending.add(new Slice(merged[map], Arrays.copyOfRange(members, from, to)));
          if (pending.size() == SLICES_AT_A_TIME) {
            flush(out);
          }
        }
      }
      flush(out);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    return merged;
  }

  private void flush(FSDataOutputStream out) throws IOException {
    // Only Hadoop's own splits are known to serialize safely on several threads.
    boolean parallel =
        splits.size() >= PARALLEL_FROM
            && splits.classes().stream().allMatch(FileRange::isPlainFileSplit);
    (parallel ? pending.parallelStream() : pending.stream()).forEach(Slice::encode);
    for (Slice slice : pending) {
      slice.map.addMembers(out.getPos(), slice.members.length, slice.weight);
      slice.bytes.writeTo(out);
    }
    pending.clear();
  }

  /** Consecutive members of one map. */
  private final class Slice {
    final MergedSplit map;
    final int[] members;
    final DataOutputBuffer bytes = new DataOutputBuffer();
    long weight;
    private final SplitSerializer serializer = new SplitSerializer(splits, conf);

    Slice(MergedSplit map, int[] members) {
      this.map = map;
      this.members = members;
    }

    void encode() {
      Class<?> lastType = null;
      try {
        for (int member : members) {
          Class<?> type = splits.get(member).getClass();
          encode(member, type == lastType ? "" : type.getName());
          lastType = type;
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private void encode(int member, String className) throws IOException {
      DataOutputBuffer split = serializer.bytesOf(member);
      if (split.getLength() > MemberFile.MAX_SPLIT_BYTES) {
        throw new IOException("split " + member + " takes over 64 MiB to describe");
      }
      WritableUtils.writeVInt(bytes, member);
      WritableUtils.writeVLong(bytes, splits.length(member));
      byte[] name = className.getBytes(StandardCharsets.UTF_8);
      WritableUtils.writeVInt(bytes, name.length);
      bytes.write(name);
      WritableUtils.writeVInt(bytes, split.getLength());
      split.writeTo(bytes);
      weight += Member.weightOf(splits.length(member));
    }
  }
}
