package io.splitwarden.audit;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.hadoop.fs.Path;

/** Walks a tree of folders on several threads, whose results can still come in a fixed order. */
final class FolderWalk {
  /** Each thread holds one folder's jobs in memory. */
  private static final long HEAP_BYTES_FOR_A_THREAD = 80 << 20;

  private static final int MAX_THREADS = 8;

  /** Work on one folder. */
  interface Visitor {
    /**
     * Returns the subfolders that are to be visited too.
     *
     * @param awaitTurn returns once the visits of all earlier folders have ended
     */
    List<Path> visit(Path folder, Runnable awaitTurn);
  }

  private FolderWalk() {}

  static void run(Path root, Visitor visitor) {
    long affordable = Runtime.getRuntime().maxMemory() / HEAP_BYTES_FOR_A_THREAD;
    ExecutorService threads =
        Executors.newFixedThreadPool((int) Math.max(1, Math.min(MAX_THREADS, affordable)));
    try {
      Queue<CompletableFuture<List<Path>>> visits = new ArrayDeque<>();
      CompletableFuture<List<Path>> last =
          CompletableFuture.completedFuture(Collections.singletonList(root));
      visits.add(last);
      while (!visits.isEmpty()) {
        for (Path folder : visits.remove().join()) {
          CompletableFuture<List<Path>> previous = last;
          last = CompletableFuture.supplyAsync(() -> visit(visitor, folder, previous), threads);
          visits.add(last);
        }
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static List<Path> visit(Visitor visitor, Path folder, CompletableFuture<?> previous) {
    List<Path> subfolders = visitor.visit(folder, previous::join);
    previous.join();
    return subfolders;
  }
}
