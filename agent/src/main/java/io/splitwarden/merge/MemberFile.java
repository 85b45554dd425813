package io.splitwarden.merge;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Reads one merged map's members from the file beside job.split. Each member is its stock task
 * number, its length, its class name (empty if the same as the last), and its size and bytes.
 */
final class MemberFile implements Closeable {
  static final int MAX_SPLIT_BYTES = 64 << 20;
  static final int MAX_CLASS_NAME_BYTES = 65535;

  private final Path path;
  private final FSDataInputStream in;
  private final MergedSplit merged;
  private int unread;
  private String className = "";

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
      byte[] serialized = new byte[WritableUtils.readVIntInRange(in, 0, MAX_SPLIT_BYTES)];
      in.readFully(serialized);
      return new Member(stockTask, length, className, serialized);
    } catch (IOException e) {
      throw new IOException("cannot read the merged map's members from " + path + ": " + e, e);
    }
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
