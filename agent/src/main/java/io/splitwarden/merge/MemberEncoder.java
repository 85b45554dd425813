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
  private final JobSplits splits;
  private final SplitSerializer serializer;
  private @Nullable Class<?> type;
  private boolean isPlainFile;
  private byte[] path = {};

  MemberEncoder(JobSplits splits, Configuration conf) {
    this.splits = splits;
    serializer = new SplitSerializer(splits, conf);
  }

  /** A map's task reads none of the members before its own. */
  void startMap() {
    type = null;
    path = new byte[0];
  }

  void write(int member, DataOutput out) throws IOException {
    WritableUtils.writeVInt(out, member);
    WritableUtils.writeVLong(out, splits.length(member));
    writeType(splits.get(member).getClass(), out);
    FileRange file = isPlainFile ? splits.file(member) : null;
    if (file != null) {
      writeFile(file, out);
    } else {
      writeSerialized(member, out);
    }
  }

  private void writeType(Class<?> next, DataOutput out) throws IOException {
    if (next == type) {
      out.writeByte(0);
      return;
    }
    type = next;
    isPlainFile = FileRange.isPlainFileSplit(next) && serializer.writesAsWritable(next);
    Text.writeString(out, next.getName());
  }

  private void writeFile(FileRange file, DataOutput out) throws IOException {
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

  private void writeSerialized(int member, DataOutput out) throws IOException {
    DataOutputBuffer split = serializer.bytesOf(member);
    if (split.getLength() > MemberFile.MAX_SPLIT_BYTES) {
      throw new IOException("split " + member + " takes over 64 MiB to describe");
    }
    WritableUtils.writeVInt(out, MemberFile.SERIALIZED);
    WritableUtils.writeVInt(out, split.getLength());
    out.write(split.getData(), 0, split.getLength());
  }
}
