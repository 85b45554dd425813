package io.splitwarden.audit;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Folds each folder's old files into one and drops expired records. A file is deleted only after
 * its successor is in place, and readers count a record once, so a kill at any point loses nothing.
 */
public final class Compaction {
  /** No writer takes this long, so an older temporary file was left by one that was killed. */
  private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

  /** What a run has done so far. */
  public static final class Tally {
    public final AtomicLong filesRemoved = new AtomicLong();
    public final AtomicLong filesWritten = new AtomicLong();
    public final AtomicLong recordsMoved = new AtomicLong();
    public final AtomicLong recordsExpired = new AtomicLong();
  }

  private final AuditStore store;
  private final Instant compactBefore;
  private final Instant expireBefore;
  private final Tally tally;
  private final Consumer<Problem> problems;

  /**
   * Problems are handed over from several threads.
   *
   * @param compactBefore files written since then stay as they are
   * @param expireBefore records older than this are dropped
   */
  public Compaction(
      AuditStore store,
      Instant compactBefore,
      Instant expireBefore,
      Tally tally,
      Consumer<Problem> problems) {
    this.store = store;
    this.compactBefore = compactBefore;
    this.expireBefore = expireBefore;
    this.tally = tally;
    this.problems = problems;
  }

  /** Compacts one user's folders, or everyone's for null, and calls back after each folder. */
  public void run(@Nullable String user, Runnable progress) throws IOException {
    List<Path> tops =
        user == null ? Collections.singletonList(store.root()) : new UserFolders(store).of(user);
    for (Path top : tops) {
      FolderWalk.run(
          top,
          (folder, awaitTurn) -> {
            progress.run();
            return compact(folder);
          });
    }
  }

  private List<Path> compact(Path folder) {
    List<Path> subfolders = new ArrayList<>();
    List<FileStatus> files = new ArrayList<>();
    for (FileStatus entry : new FolderFiles(store, problems).list(folder)) {
      if (!entry.isDirectory()) {
        files.add(entry);
      } else if (!Layout.isHidden(entry.getPath().getName())) {
        subfolders.add(entry.getPath());
      }
    }
    try {
      compact(folder, files, subfolders.isEmpty());
    } catch (IOException e) {
      problems.accept(Problem.unreadable(folder, e));
    }
    return subfolders;
  }

  private void compact(Path folder, List<FileStatus> files, boolean isLeaf) throws IOException {
    if (files.isEmpty()) {
      return;
    }
    FileMerge merge = new FileMerge(store, folder, expireBefore, problems);
    List<Path> obsolete = new ArrayList<>();
    for (FileStatus file : files) {
      if (isAbandoned(file)) {
        obsolete.add(file.getPath());
      } else if (isDue(file)) {
        merge.offer(file);
      }
    }
    obsolete.addAll(merge.write(tally));
    for (Path file : obsolete) {
      tally.filesRemoved.addAndGet(store.fileSystem().delete(file, false) ? 1 : 0);
    }
    boolean isBatch = folder.depth() == store.root().depth() + 2;
    if (isBatch && isLeaf && obsolete.size() == files.size() && merge.keepsNothing()) {
      store.fileSystem().delete(folder, false);
    }
  }

  private static boolean isAbandoned(FileStatus file) {
    return Layout.isTemporary(file.getPath().getName())
        && file.getModificationTime() < Instant.now().minus(ABANDONED_AFTER).toEpochMilli();
  }

  private boolean isDue(FileStatus file) {
    String name = file.getPath().getName();
    long written = file.getModificationTime();
    return !Layout.isHidden(name)
        && (Layout.isCompacted(name)
            || written <= Math.max(compactBefore.toEpochMilli(), expireBefore.toEpochMilli()));
  }
}
