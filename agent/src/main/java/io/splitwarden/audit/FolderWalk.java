package io.splitwarden.audit;

import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;

/** Walks a tree of folders on a few threads. */
final class FolderWalk {
  /** Each thread holds one folder's jobs in memory. */
  private static final int THREADS = 4;

  private FolderWalk() {}

  /** The visitor returns the subfolders that are to be visited too. */
  static void run(Path root, Function<Path, List<Path>> visitor) throws InterruptedException {
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    try {
      CompletionService<List<Path>> visits = new ExecutorCompletionService<>(threads);
      Future<?> unused = visits.submit(() -> visitor.apply(root));
      for (long unfinished = 1; unfinished > 0; unfinished--) {
        for (Path subfolder : visits.take().get()) {
          unused = visits.submit(() -> visitor.apply(subfolder));
          unfinished++;
        }
      }
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    } finally {
      threads.shutdownNow();
    }
  }
}
