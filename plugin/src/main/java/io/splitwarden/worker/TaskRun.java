package io.splitwarden.worker;

import io.splitwarden.worker.Request.Kind;
import java.util.Optional;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.util.StringUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One task on a thread of its own, so that no thread-local value outlives it. */
final class TaskRun {
  private static final Logger LOG = LoggerFactory.getLogger(TaskRun.class);
  private static final long CHECK_MILLIS = 100;

  /** A hang is given up just before the AM would, which would cost the task an attempt. */
  private static final double SHARE_OF_TIMEOUT = 0.9;

  private final Task task;
  private final JobRuntime runtime;
  private final JobClassWatch watch;
  private final TaskUmbilical umbilical;
  private final Thread thread;
  private volatile @Nullable Throwable failure;

  TaskRun(Task task, JobRuntime runtime, ClassLoader loader, JobClassWatch watch) {
    this.task = task;
    this.runtime = runtime;
    this.watch = watch;
    umbilical = new TaskUmbilical(runtime.master().umbilical(), watch, runtime.pingsShowLife());
    // Named as on stock Hadoop, where a task runs on the main thread.
    thread = new Thread(this::run, "main");
    thread.setContextClassLoader(loader);
  }

  /** Runs the task; returns what to tell the AM if it did not end well. */
  Optional<Request> await() throws Exception {
    Optional<String> doubt = watch.escape();
    if (!doubt.isPresent()) {
      thread.start();
    }
    while (!doubt.isPresent() && thread.isAlive()) {
      thread.join(CHECK_MILLIS);
      doubt = Findings.first(watch::escape, this::hang).filter(any -> umbilical.tryAbandon());
    }
    if (doubt.isPresent()) {
      return Optional.of(new Request(Kind.FAILED, doubt.get()));
    }
    Throwable thrown = failure;
    return thrown == null ? Optional.empty() : Optional.of(report(thrown));
  }

  boolean isAlive() {
    return thread.isAlive();
  }

  private void run() {
    try {
      runtime.run(task, umbilical.proxy());
    } catch (Throwable thrown) {
      failure = thrown;
      LOG.warn("The task failed in a warm JVM", thrown);
      if (thrown instanceof Exception) {
        abort();
      }
    }
  }

  private void abort() {
    try {
      runtime.abort(task, umbilical.proxy());
    } catch (Exception | LinkageError e) {
      LOG.info("Cannot abort the failed task: {}", e.toString());
    }
  }

  private Optional<String> hang() {
    long timeout = runtime.taskTimeoutMillis();
    return timeout > 0 && thread.isAlive() && umbilical.silentMillis() > timeout * SHARE_OF_TIMEOUT
        ? Optional.of("the task reported no progress for most of its timeout")
        : Optional.empty();
  }

  /** Once it has asked to commit, an attempt cannot start again; it fails with its container. */
  private Request report(Throwable thrown) throws Exception {
    if (umbilical.tryAbandon()) {
      return new Request(Kind.FAILED, "the task threw " + thrown);
    }
    String trace = "Error: " + StringUtils.stringifyException(thrown);
    runtime.master().umbilical().reportDiagnosticInfo(task.getTaskID(), trace);
    return new Request(Kind.LEAVING, "its task failed");
  }
}
