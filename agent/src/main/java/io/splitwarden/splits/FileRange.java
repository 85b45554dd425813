package io.splitwarden.splits;

import com.google.auto.value.AutoValue;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;

/** The bytes of one file that a split covers. */
@AutoValue
public abstract class FileRange {
  /** The range of a FileSplit of either API, or of a subclass; null for any other split. */
  public static @Nullable FileRange of(Object split) {
    if (split instanceof FileSplit) {
      FileSplit file = (FileSplit) split;
      return of(file.getPath(), file.getStart(), file.getLength());
    }
    if (split instanceof org.apache.hadoop.mapred.FileSplit) {
      org.apache.hadoop.mapred.FileSplit file = (org.apache.hadoop.mapred.FileSplit) split;
      return of(file.getPath(), file.getStart(), file.getLength());
    }
    return null;
  }

  /** Whether this is Hadoop's own FileSplit, of either API, and no subclass. */
  public static boolean isPlainFileSplit(Class<?> type) {
    return type == FileSplit.class || type == org.apache.hadoop.mapred.FileSplit.class;
  }

  /** Null without a path, which some subclasses of FileSplit leave out. */
  private static @Nullable FileRange of(@Nullable Path path, long start, long length) {
    return path == null ? null : new AutoValue_FileRange(path, start, length);
  }

  public abstract Path path();

  public abstract long start();

  public abstract long length();
}
