package io.splitwarden.plan;

import io.splitwarden.splits.FileRange;
import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;

/** A folder inside an input folder, which Hadoop takes for a file, with various results. */
final class Subfolders {
  private static final int MOST_EMPTY_SPLITS_CHECKED = 20;

  private Subfolders() {}

  /** The cause and the fix, if a subfolder made getSplits fail. The new API does not name it. */
  static Optional<String> behind(Throwable failure, JobConf conf) throws IOException {
    boolean typical =
        failure instanceof NullPointerException
            || String.valueOf(failure.getMessage()).startsWith("Not a file");
    if (!typical || conf.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, false)) {
      return Optional.empty();
    }
    for (Path input : FileInputFormat.getInputPaths(conf)) {
      FileStatus[] entries = input.getFileSystem(conf).globStatus(new Path(input, "[^._]*"));
      for (int i = 0; entries != null && i < entries.length; i++) {
        if (entries[i].isDirectory()) {
          return Optional.of(advice(entries[i].getPath().toString()));
        }
      }
    }
    return Optional.empty();
  }

  /** The cause and the fix, if the new API made an empty split of one. Those sort last. */
  static Optional<String> among(JobSplits splits, Configuration conf) {
    int first = Math.max(0, splits.size() - MOST_EMPTY_SPLITS_CHECKED);
    for (int split = first; split < splits.size(); split++) {
      FileRange range = splits.length(split) == 0 ? splits.file(split) : null;
      if (range != null
          && statusOf(range.path(), conf).filter(FileStatus::isDirectory).isPresent()) {
        return Optional.of(advice(range.path().toString()));
      }
    }
    return Optional.empty();
  }

  static Optional<FileStatus> statusOf(Path path, Configuration conf) {
    try {
      return Optional.of(path.getFileSystem(conf).getFileStatus(path));
    } catch (IOException goneSinceTheListing) {
      return Optional.empty();
    }
  }

  private static String advice(String folder) {
    return folder
        + " is a folder, which Hadoop takes for a file; to read what is in it, set -D "
        + FileInputFormat.INPUT_DIR_RECURSIVE
        + "=true";
  }
}
