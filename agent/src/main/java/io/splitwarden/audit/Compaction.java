package io.splitwarden.audit;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

  /** What a run has done so far. It is added to from several threads. */
  public static final class Tally {
    public final AtomicLong filesRemoved = new AtomicLong();
    public final AtomicLong filesWritten = new AtomicLong();
    public final AtomicLong recordsMoved = new AtomicLong();
    public final AtomicLong recordsExpired = new AtomicLong();
  }

  private final AuditStore store;
  private final Digests<?> digests;
  private final Tally tally;
  private final Consumer<Problem> problems;
  private final FolderFiles folders;
  private Instant compactBefore = Instant.now();
  private Instant expireBefore = Instant.ofEpochMilli(Long.MIN_VALUE);

  /** Compacted files get a digest for the view. Problems come from several threads. */
  public Compaction(AuditStore store, RecordView<?> view, Tally tally, Consumer<Problem> problems) {
    this.store = store;
    this.digests = new Digests<>(store, view);
    this.tally = tally;
    this.problems = problems;
    this.folders = new FolderFiles(store, problems);
  }

  /** Files that were written later stay as they are. */
  public Compaction compactingBefore(Instant moment) {
    compactBefore = moment;
    return this;
  }

  /** Records from before this moment are dropped. */
  public Compaction expiringBefore(Instant moment) {
    expireBefore = moment;
    return this;
  }

  /** Compacts one user's folders, or everyone's for null, and calls back at each folder. */
  public void run(@Nullable String user, Runnable progress) throws IOException {
    List<Path> tops =
        user == null ? Collections.singletonList(store.root()) : new UserFolders(store).of(user);
    for (Path top : tops) {
      FolderWalk.run(
          top,
          (folder, awaitTurn) -> {
            progress.run();
            return visit(folder);
          });
    }
  }

  private List<Path> visit(Path folder) {
    List<Path> subfolders = new ArrayList<>();
    List<FileStatus> files = new ArrayList<>();
    for (FileStatus entry : folders.list(folder)) {
      if (!entry.isDirectory()) {
        files.add(entry);
      } else if (!Layout.isHidden(entry.getPath().getName())) {
        subfolders.add(entry.getPath());
      }
    }
    try {
      if (!files.isEmpty()) {
        merge(folder, files);
        tidy(folder);
      }
    } catch (IOException e) {
      problems.accept(Problem.unreadable(folder, e));
    }
    return subfolders;
  }

  private void merge(Path folder, List<FileStatus> files) throws IOException {
    FileMerge merge = new FileMerge(store, folder, expireBefore, problems);
    for (FileStatus file : files) {
      if (isDue(file)) {
        merge.offer(file);
      }
    }
    for (Path replaced : merge.write(tally)) {
      remove(replaced);
    }
  }

  private boolean isDue(FileStatus file) {
    String name = file.getPath().getName();
    long latest = Math.max(compactBefore.toEpochMilli(), expireBefore.toEpochMilli());
    return !Layout.isHidden(name)
        && (Layout.isCompacted(name) || file.getModificationTime() <= latest);
  }

  /** Brings digests up to date, and clears away what killed writers and expiry have left. */
  private void tidy(Path folder) throws IOException {
    List<FileStatus> entries = folders.list(folder);
    Set<String> wantedDigests = new HashSet<>();
    entries.forEach(entry -> wantedDigests.add(Layout.digestOf(entry.getPath().getName())));
    int left = entries.size();
    for (FileStatus entry : entries) {
      String name = entry.getPath().getName();
      if (isAbandoned(entry) || (Layout.isDigest(name) && !wantedDigests.contains(name))) {
        remove(entry.getPath());
        left--;
      } else if (digests.refresh(entry)) {
        tally.filesWritten.incrementAndGet();
      }
    }
    boolean isBatch = folder.depth() == store.root().depth() + 2;
    if (isBatch && left == 0) {
      store.fileSystem().delete(folder, false);
    }
  }

  private static boolean isAbandoned(FileStatus file) {
    return Layout.isTemporary(file.getPath().getName())
        && file.getModificationTime() < Instant.now().minus(ABANDONED_AFTER).toEpochMilli();
  }

  private void remove(Path file) throws IOException {
    tally.filesRemoved.addAndGet(store.fileSystem().delete(file, false) ? 1 : 0);
  }
}
