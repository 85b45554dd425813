package io.splitwarden.worker;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Made before a task; after it, finds a thread that the task left running. */
final class StrayThreads {
  /** Time for threads that were told to stop. */
  private static final long GRACE_MILLIS = 500;

  /** Hadoop and the JDK start these on first use and share them; they run no job code. */
  private static final Pattern HOUSEKEEPING =
      Pattern.compile(
          "IPC Client \\(|IPC Parameter Sending|LeaseRenewer:|org\\.apache\\.hadoop\\.(hdfs|fs)\\."
              + "|client DomainSocketWatcher|ShortCircuitCache_|StripedRead-|hedgedRead-"
              + "|SSL Certificates Store Monitor|Truststore reloader|MutableQuantiles-"
              + "|process reaper|Keep-Alive-Timer|Attach Listener"
              + "|Thread for syncLogs|disk limit check thread|Readahead Thread");

  private final Set<Thread> before = running();

  Optional<String> find() throws InterruptedException {
    long deadline = System.nanoTime() + MILLISECONDS.toNanos(GRACE_MILLIS);
    Set<Thread> started = running();
    started.removeAll(before);
    for (Thread thread : started) {
      if (HOUSEKEEPING.matcher(thread.getName()).lookingAt()) {
        // It inherited the task's loader, and would keep it from being collected.
        thread.setContextClassLoader(StrayThreads.class.getClassLoader());
        continue;
      }
      NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
      if (thread.isAlive()) {
        return Optional.of("the task left the thread \"" + thread.getName() + "\" running");
      }
    }
    return Optional.empty();
  }

  private static Set<Thread> running() {
    ThreadGroup root = Thread.currentThread().getThreadGroup();
    while (root.getParent() != null) {
      root = root.getParent();
    }
    Thread[] threads = new Thread[root.activeCount() * 2];
    int count = root.enumerate(threads);
    return new HashSet<>(Arrays.asList(threads).subList(0, count));
  }
}
