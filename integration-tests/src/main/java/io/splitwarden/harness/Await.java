package io.splitwarden.harness;

import java.io.IOException;
import java.time.Duration;

/** Waits for something to happen, with a limit that only a hang reaches. */
public final class Await {
  private static final Duration LIMIT = Duration.ofMinutes(4);

  /** Something to check again and again. */
  public interface Condition {
    boolean holds() throws IOException, InterruptedException;
  }

  private Await() {}

  public static void until(String what, Condition condition)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + LIMIT.toNanos();
    while (!condition.holds()) {
      if (System.nanoTime() - deadline > 0) {
        throw new IllegalStateException("Waited " + LIMIT + " in vain for " + what);
      }
      Thread.sleep(100);
    }
  }
}
