package io.splitwarden.explain;

import io.splitwarden.planner.Bytes;
import io.splitwarden.splits.FileRange;
import io.splitwarden.splits.JobSplits;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What FileInputFormat's splits, largest first, say about the files behind them. */
final class Census {
  private static final int MOST_EXAMPLES = 5;

  /** Reading a name is slow, and whether a file can be cut matters only for the largest. */
  static final int MOST_NAMES_READ = 50_000;

  long bytes;
  int files;
  int emptyFiles;
  int compressedFiles;
  final Set<String> codecs = new TreeSet<>();

  /** The largest files that a codec keeps whole. */
  final List<FileRange> compressedExamples = new ArrayList<>();

  /** The file that shows the formula best: the largest that was cut, else the largest. */
  final @Nullable Sample sample;

  /** The longest split that starts a file and that no codec keeps whole. */
  @Nullable FileRange longestStart;

  private @Nullable FileRange furthestPiece;

  Census(JobSplits splits, Codecs names) {
    for (int split = 0; split < splits.size(); split++) {
      FileRange range = splits.file(split);
      if (range != null) {
        count(range, names);
      }
    }
    FileRange shown = furthestPiece != null ? furthestPiece : longestStart;
    sample = shown == null ? null : new Sample(shown, splits);
  }

  private void count(FileRange range, Codecs names) {
    bytes = Bytes.add(bytes, Math.max(0, range.length()));
    if (range.start() > 0) {
      if (furthestPiece == null || range.start() > furthestPiece.start()) {
        furthestPiece = range;
      }
      return;
    }
    files++;
    String codec = files <= MOST_NAMES_READ ? names.unsplittable(range.path()) : "";
    if (range.length() == 0) {
      emptyFiles++;
    } else if (!codec.isEmpty()) {
      compressedFiles++;
      codecs.add(codec);
      if (compressedExamples.size() < MOST_EXAMPLES) {
        compressedExamples.add(range);
      }
    } else if (longestStart == null && files <= MOST_NAMES_READ) {
      longestStart = range;
    }
  }

  /** One file and its splits. */
  static final class Sample {
    final Path path;
    final long lastStart;
    final long lastPiece;
    final long firstPiece;

    Sample(FileRange last, JobSplits splits) {
      path = last.path();
      lastStart = last.start();
      lastPiece = last.length();
      firstPiece = isCut() ? firstPieceIn(splits) : lastPiece;
    }

    private long firstPieceIn(JobSplits splits) {
      for (int split = 0; split < splits.size(); split++) {
        FileRange range = splits.file(split);
        if (range != null && range.start() == 0 && range.path().equals(path)) {
          return range.length();
        }
      }
      return lastStart;
    }

    boolean isCut() {
      return lastStart > 0;
    }

    long length() {
      return lastStart + lastPiece;
    }

    long pieces() {
      return lastStart / Math.max(1, firstPiece) + 1;
    }
  }
}
