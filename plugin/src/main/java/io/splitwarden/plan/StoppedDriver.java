package io.splitwarden.plan;

import io.splitwarden.hook.ClientHooks;
import io.splitwarden.hook.Hooks;
import io.splitwarden.submit.Submissions;
import io.splitwarden.text.Failures;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.RunJar;
import org.jspecify.annotations.Nullable;

/** Runs a driver as {@code hadoop jar} would, and never lets it past its first submit. */
final class StoppedDriver {
  private final CompletableFuture<PlanReport> report = new CompletableFuture<>();
  private final AtomicReference<@Nullable Thread> submitter = new AtomicReference<>();
  private final Preview preview;
  private final DriverDefaults defaults;

  private StoppedDriver(Preview preview, DriverDefaults defaults) {
    this.preview = preview;
    this.defaults = defaults;
  }

  /** Leaves the driver's thread waiting for good, so the caller must end the JVM. */
  static PlanReport run(List<String> jarAndArguments, Configuration options, Preview preview)
      throws IOException, InterruptedException {
    List<String> problems = Hooks.problems(ClientHooks.all(), Job.class.getClassLoader());
    if (!problems.isEmpty()) {
      throw new IOException(
          "the driver was not run, as it could not be stopped: " + problems.get(0));
    }
    DriverDefaults defaults = new DriverDefaults(options);
    defaults.install();
    // Standard output is the plan's.
    System.setOut(System.err);
    StoppedDriver driver = new StoppedDriver(preview, defaults);
    Submissions.interceptWith(driver::stopAt);
    Thread command = Thread.currentThread();
    new Thread(() -> driver.runMain(jarAndArguments, command), "driver").start();
    try {
      return driver.report.get();
    } catch (ExecutionException e) {
      throw new IOException(String.valueOf(e.getCause()), e.getCause());
    }
  }

  private void runMain(List<String> jarAndArguments, Thread command) {
    try {
      new RunJar().run(jarAndArguments.toArray(new String[0]));
      awaitThreadsBesides(command);
      failUnlessSubmitted("the driver ended without submitting a job", null);
    } catch (Throwable failure) {
      failUnlessSubmitted(
          "the driver failed before it submitted a job: " + Failures.describe(failure), failure);
    }
  }

  /** As the JVM would: a driver may leave the submit to a thread of its own. */
  private static void awaitThreadsBesides(Thread command) throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!thread.isDaemon() && !thread.equals(command) && !thread.equals(Thread.currentThread())) {
        thread.join();
      }
    }
  }

  private void failUnlessSubmitted(String why, @Nullable Throwable cause) {
    if (submitter.get() == null) {
      report.completeExceptionally(new IOException(why, cause));
    }
  }

  /** Plans on the driver's thread, which has its user and its class loader. Never returns. */
  private void stopAt(Job job) {
    try {
      submitter.compareAndSet(null, Thread.currentThread());
      // The same thread comes again if the input format submits a job, which is then the first.
      if (Thread.currentThread().equals(submitter.get())) {
        PlanReport planned = preview.of(job);
        planned.assumedSettings = defaults.missingFromRealRun(job.getConfiguration());
        report.complete(planned);
      }
    } catch (Throwable failure) {
      report.completeExceptionally(failure);
    }
    new Semaphore(0).acquireUninterruptibly();
  }
}
