package io.splitwarden.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwarden.splits.FileRange;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.splits.SplitSerializer;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/** Writes members in the form that {@link MemberFile} describes and reads. */
final class MemberEncoder {
  private static final int MEMBERS_IN_A_BATCH = 64;

  private final JobSplits splits;
  private final SplitSerializer serializer;
  private final DataOutput out;
  private final @Nullable FileRange[] files = new FileRange[MEMBERS_IN_A_BATCH];
  private @Nullable Class<?> type;
  private boolean isPlainFile;
  private byte[] path = {};

  MemberEncoder(JobSplits splits, Configuration conf, DataOutput out) {
    this.splits = splits;
    this.out = out;
    serializer = new SplitSerializer(splits, conf);
  }

  void writeMap(int[] members) throws IOException {
    // A map's task reads none of the members before its own.
    type = null;
    path = new byte[0];
    for (int from = 0; from < members.length; from += MEMBERS_IN_A_BATCH) {
      int count = Math.min(MEMBERS_IN_A_BATCH, members.length - from);
      fetch(members, from, count);
      for (int i = 0; i < count; i++) {
        write(members[from + i], files[i]);
      }
    }
  }

  /** Members lie all over the heap, and in a loop this short the processor fetches many at once. */
  private void fetch(int[] members, int from, int count) {
    for (int i = 0; i < count; i++) {
      files[i] = splits.file(members[from + i]);
    }
  }

  private void write(int member, @Nullable FileRange file) throws IOException {
    WritableUtils.writeVInt(out, member);
    WritableUtils.writeVLong(out, splits.length(member));
    writeType(splits.get(member).getClass());
    if (isPlainFile && file != null) {
      writeFile(file);
    } else {
      writeSerialized(member);
    }
  }

  private void writeType(Class<?> next) throws IOException {
    if (next == type) {
      out.writeByte(0);
      return;
    }
    type = next;
    isPlainFile = FileRange.isPlainFileSplit(next) && serializer.writesAsWritable(next);
    Text.writeString(out, next.getName());
  }

  private void writeFile(FileRange file) throws IOException {
    byte[] next = file.path().toString().getBytes(UTF_8);
    int shared = 0;
    while (shared < Math.min(next.length, path.length) && next[shared] == path[shared]) {
      shared++;
    }
    WritableUtils.writeVInt(out, shared);
    WritableUtils.writeVInt(out, next.length - shared);
    out.write(next, shared, next.length - shared);
    WritableUtils.writeVLong(out, file.start());
    path = next;
  }

  private void writeSerialized(int member) throws IOException {
    DataOutputBuffer split = serializer.bytesOf(member);
    if (split.getLength() > MemberFile.MAX_SPLIT_BYTES) {
      throw new IOException("split " + member + " takes over 64 MiB to describe");
    }
    WritableUtils.writeVInt(out, MemberFile.SERIALIZED);
    WritableUtils.writeVInt(out, split.getLength());
    out.write(split.getData(), 0, split.getLength());
  }
}
