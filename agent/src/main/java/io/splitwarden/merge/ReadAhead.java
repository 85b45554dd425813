package io.splitwarden.merge;

import io.splitwarden.site.Background;
import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.security.UserGroupInformation;

/** Opens small members beside the running one: their cost is round trips, not bytes. */
final class ReadAhead implements AutoCloseable {
  /** The most members that are open beyond the running one. */
  static final int WINDOW = 8;

  /** A larger member would leave the others' connections idle for long. */
  static final long LARGEST_MEMBER_BYTES = 1 << 20;

  private static final int THREADS = 4;

  private final UserGroupInformation user = UserGroupInformation.getCurrentUser();
  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          THREADS, work -> Background.daemon("splitwarden-read-ahead", work));

  ReadAhead() throws IOException {}

  Future<?> open(MemberTask task) {
    PrivilegedExceptionAction<MemberTask> opening =
        () -> {
          task.openAhead();
          return task;
        };
    // Newer Javas do not pass the user on to new threads.
    return threads.submit(() -> user.doAs(opening));
  }

  /** Throws what the opening threw, now that it is the member's turn. */
  static void await(Future<?> opening) throws IOException, InterruptedException {
    try {
      opening.get();
    } catch (ExecutionException e) {
      throw new IOException(String.valueOf(e.getCause()), e);
    }
  }

  @Override
  public void close() {
    threads.shutdown();
  }
}
