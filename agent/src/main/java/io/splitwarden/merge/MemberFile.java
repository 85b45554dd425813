package io.splitwarden.merge;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Reads one merged map's members from the file beside job.split. Each member is its stock task
 * number, its length and its class name (empty if the same as the last). A plain FileSplit goes on
 * with how many bytes its path shares with the last one, the rest of the path, and its start. Any
 * other split goes on with {@link #SERIALIZED}, and the size and bytes that Hadoop would write.
 */
final class MemberFile implements Closeable {
  static final int MAX_SPLIT_BYTES = 64 << 20;
  static final int SERIALIZED = -1;
  private static final int MAX_CLASS_NAME_BYTES = 65535;

  private final Path path;
  private final FSDataInputStream in;
  private final MergedSplit merged;
  private int unread;
  private String className = "";
  private byte[] lastPath = {};

  MemberFile(MergedSplit merged, Configuration task) throws IOException {
    this.merged = merged;
    unread = merged.members();
    path = pathIn(new Path(task.get(MRJobConfig.MAPREDUCE_JOB_DIR)));
    in = path.getFileSystem(task).open(path);
  }

  static Path pathIn(Path submitDir) {
    return new Path(submitDir, "job.members");
  }

  boolean hasNext() {
    return unread > 0;
  }

  Member next() throws IOException {
    try {
      if (unread-- == merged.members()) {
        in.seek(merged.offset());
      }
      int stockTask = WritableUtils.readVIntInRange(in, 0, merged.stockMaps() - 1);
      long length = WritableUtils.readVLong(in);
      String name = Text.readString(in, MAX_CLASS_NAME_BYTES);
      className = name.isEmpty() ? className : name;
      int shared = WritableUtils.readVIntInRange(in, SERIALIZED, lastPath.length);
      byte[] serialized = shared == SERIALIZED ? readAfter(0) : readFileSplit(shared, length);
      return new Member(stockTask, length, className, serialized);
    } catch (IOException e) {
      throw new IOException("cannot read the merged map's members from " + path + ": " + e, e);
    }
  }

  /** The bytes that FileSplit itself would have written. */
  private byte[] readFileSplit(int sharedBytes, long length) throws IOException {
    lastPath = readAfter(sharedBytes);
    DataOutputBuffer split = new DataOutputBuffer();
    new Text(lastPath).write(split);
    split.writeLong(WritableUtils.readVLong(in));
    split.writeLong(length);
    return Arrays.copyOf(split.getData(), split.getLength());
  }

  /** The start of the last path, then as many bytes as the file says. */
  private byte[] readAfter(int sharedBytes) throws IOException {
    int count = WritableUtils.readVIntInRange(in, 0, MAX_SPLIT_BYTES - sharedBytes);
    byte[] bytes = Arrays.copyOf(lastPath, sharedBytes + count);
    in.readFully(bytes, sharedBytes, count);
    return bytes;
  }

  Path path() {
    return path;
  }

  long bytesRead() throws IOException {
    return Math.max(0, in.getPos() - merged.offset());
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
