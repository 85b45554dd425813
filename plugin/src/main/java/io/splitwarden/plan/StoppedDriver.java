package io.splitwarden.plan;

import io.splitwarden.audit.Failures;
import io.splitwarden.hook.ClientHooks;
import io.splitwarden.hook.Hooks;
import io.splitwarden.submit.Submissions;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.RunJar;
import org.jspecify.annotations.Nullable;

/** Runs a driver as {@code hadoop jar} would, and never lets it past its first submit. */
final class StoppedDriver {
  private static final String OPTIONS_RESOURCE = "splitwarden-plan-options.xml";

  private final CompletableFuture<PlanReport> report = new CompletableFuture<>();
  private final AtomicReference<@Nullable Thread> submitter = new AtomicReference<>();
  private final Preview preview;

  private StoppedDriver(Preview preview) {
    this.preview = preview;
  }

  /** Leaves the driver's thread waiting for good, so the caller must end the JVM. */
  static PlanReport run(List<String> jarAndArguments, Configuration options, Preview preview)
      throws IOException, InterruptedException {
    List<String> problems = Hooks.problems(ClientHooks.all(), Job.class.getClassLoader());
    if (!problems.isEmpty()) {
      throw new IOException(
          "the driver was not run, as it could not be stopped: " + problems.get(0));
    }
    makeDefaults(options);
    // Standard output is the plan's.
    System.setOut(System.err);
    StoppedDriver driver = new StoppedDriver(preview);
    Submissions.interceptWith(driver::stopAt);
    Thread command = Thread.currentThread();
    new Thread(() -> driver.runMain(jarAndArguments, command), "driver").start();
    try {
      return driver.report.get();
    } catch (ExecutionException e) {
      throw new IOException(String.valueOf(e.getCause()), e.getCause());
    }
  }

  /** Gives the command's own options to every driver, also to one that parses none. */
  private static void makeDefaults(Configuration options) throws IOException {
    Configuration site = new JobConf();
    Configuration changed = new Configuration(false);
    for (Map.Entry<String, String> option : options) {
      String key = option.getKey();
      if (!option.getValue().equals(site.getRaw(key))) {
        String[] sources = options.getPropertySources(key);
        changed.set(key, option.getValue(), sources == null ? null : sources[0]);
      }
    }
    try (OutputStream out =
        Files.newOutputStream(new File(DriverJvm.folder(), OPTIONS_RESOURCE).toPath())) {
      changed.writeXml(out);
    }
    // Later resources win, and HDFS would add its own only when it is first used.
    Configuration.addDefaultResource("hdfs-default.xml");
    Configuration.addDefaultResource("hdfs-site.xml");
    Configuration.addDefaultResource(OPTIONS_RESOURCE);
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
        report.complete(preview.of(job));
      }
    } catch (Throwable failure) {
      report.completeExceptionally(failure);
    }
    new Semaphore(0).acquireUninterruptibly();
  }
}
