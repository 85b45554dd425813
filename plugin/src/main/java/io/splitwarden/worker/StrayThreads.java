package io.splitwarden.worker;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Made before a task; after it, waits for or finds the threads that the task left running. */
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

  /** Where the threads of a pool, a timer, a queue's consumer or Netty wait for more to do. */
  private static final Pattern AWAITS_WORK =
      Pattern.compile(
          "(ThreadPoolExecutor\\.getTask|TimerThread\\.mainLoop|Blocking(Queue|Deque)\\.take"
              + "|EventLoop\\.select)$");

  /** The wait ends just before the AM would stop the container. */
  private static final double SHARE_OF_EXIT_TIMEOUT = 0.9;

  private static final long CHECK_MILLIS = 50;

  private final Set<Thread> before = running();

  /** Hadoop's child does not call exit, so threads that are no daemons may finish their work. */
  void awaitWork(Configuration job) throws InterruptedException {
    long timeout =
        job.getLong(MRJobConfig.TASK_EXIT_TIMEOUT, MRJobConfig.TASK_EXIT_TIMEOUT_DEFAULT);
    long deadline =
        System.nanoTime() + MILLISECONDS.toNanos((long) (timeout * SHARE_OF_EXIT_TIMEOUT));
    while (deadline - System.nanoTime() > 0) {
      Optional<Thread> busy = started().stream().filter(StrayThreads::isAtWork).findAny();
      if (!busy.isPresent()) {
        return;
      }
      busy.get().join(CHECK_MILLIS);
    }
  }

  Optional<String> find() throws InterruptedException {
    long deadline = System.nanoTime() + MILLISECONDS.toNanos(GRACE_MILLIS);
    for (Thread thread : started()) {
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

  private static boolean isAtWork(Thread thread) {
    if (thread.isDaemon() || HOUSEKEEPING.matcher(thread.getName()).lookingAt()) {
      return false;
    }
    StackTraceElement[] stack = thread.getStackTrace();
    boolean mayWait = stack.length > 0 && stack[0].isNativeMethod();
    return !mayWait
        || Arrays.stream(stack)
            .map(frame -> frame.getClassName() + "." + frame.getMethodName())
            .noneMatch(method -> AWAITS_WORK.matcher(method).find());
  }

  private Set<Thread> started() {
    Set<Thread> started = running();
    started.removeAll(before);
    return started;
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
