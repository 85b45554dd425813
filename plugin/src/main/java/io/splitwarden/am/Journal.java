package io.splitwarden.am;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.splitwarden.site.Background;
import java.security.PrivilegedAction;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.security.UserGroupInformation;

/** Writes to the audit store on a thread of its own, so that a slow store holds nothing up. */
final class Journal {
  private static final long SHORTEST_PAUSE_MILLIS = 2_000;
  private static final long LONGEST_PAUSE_MILLIS = 60_000;

  private final UserGroupInformation user;
  private final Warnings warnings;
  private final ExecutorService writer = Executors.newSingleThreadExecutor(Journal::daemon);
  private Future<?> lastWrite = CompletableFuture.completedFuture(null);
  private long nextDraftMillis = SHORTEST_PAUSE_MILLIS;

  Journal(UserGroupInformation user, Warnings warnings) {
    this.user = user;
    this.warnings = warnings;
  }

  /** Runs the write after those before it. */
  synchronized void submit(Runnable write) {
    PrivilegedAction<Boolean> guarded =
        () -> {
          warnings.guard("write to the audit store", write);
          return true;
        };
    lastWrite = writer.submit(() -> user.doAs(guarded));
  }

  /**
   * Runs the write if the store is idle and enough time has passed. The pause grows with the AM's
   * age, so that short jobs can be followed and long ones cost one small file a minute.
   *
   * @return whether the write was taken
   */
  synchronized boolean offerDraft(long ageMillis, Runnable write) {
    if (ageMillis < nextDraftMillis || !lastWrite.isDone()) {
      return false;
    }
    long pause = Math.max(SHORTEST_PAUSE_MILLIS, Math.min(ageMillis / 4, LONGEST_PAUSE_MILLIS));
    nextDraftMillis = ageMillis + pause;
    submit(write);
    return true;
  }

  /** Waits for the writes so far, and goes on without them past the limit. */
  void await(Duration limit) {
    Future<?> write;
    synchronized (this) {
      write = lastWrite;
    }
    try {
      write.get(limit.toMillis(), MILLISECONDS);
    } catch (TimeoutException | ExecutionException e) {
      warnings.add(
          "the audit store took no record within "
              + limit.toMillis()
              + " ms; the job ends without it");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static Thread daemon(Runnable work) {
    return Background.daemon("splitwarden-journal", work);
  }
}
