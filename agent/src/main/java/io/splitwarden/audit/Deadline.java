package io.splitwarden.audit;

import io.splitwarden.site.Background;
import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.security.UserGroupInformation;

/** Bounds the wait for a service that may hang, which Hadoop's own time-outs do not always do. */
public final class Deadline {
  /** A call may ignore its interrupt. Past this many such calls, new ones fail at once. */
  static final int MAX_ABANDONED_CALLS = 8;

  private final String service;
  private final Duration limit;
  private final AtomicInteger abandoned = new AtomicInteger();

  /** The service is named as in a sentence: "the ResourceManager". */
  public Deadline(String service, Duration limit) {
    this.service = service;
    this.limit = limit;
  }

  /** Runs the action as the current Hadoop user, on a thread that ends with it. */
  public <T> T call(PrivilegedExceptionAction<T> action) throws IOException {
    if (abandoned.get() >= MAX_ABANDONED_CALLS) {
      throw new IOException(service + " has not answered " + abandoned + " earlier calls");
    }
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    FutureTask<T> task = new FutureTask<>(() -> user.doAs(action));
    Background.daemon("splitwarden-deadline", () -> runAndCount(task)).start();
    return await(task);
  }

  private void runAndCount(FutureTask<?> task) {
    task.run();
    if (task.isCancelled()) {
      abandoned.decrementAndGet();
    }
  }

  // An application master writes its last record while its threads are being interrupted.
  private <T> T await(FutureTask<T> task) throws IOException {
    long end = System.nanoTime() + limit.toNanos();
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return task.get(end - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
        } catch (TimeoutException e) {
          abandon(task);
        } catch (ExecutionException e) {
          throw asIoException(e.getCause() == null ? e : e.getCause());
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Returns only if the task finished at the last moment. */
  private void abandon(FutureTask<?> task) throws IOException {
    if (task.cancel(true)) {
      abandoned.incrementAndGet();
      throw new IOException(service + " did not answer within " + limit.toMillis() / 1000 + " s");
    }
  }

  private static IOException asIoException(Throwable failure) {
    return failure instanceof IOException ? (IOException) failure : new IOException(failure);
  }
}
