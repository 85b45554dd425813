package io.splitwarden.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A forked client, running or finished. Its output stays in {@link #folder()}. */
public final class ClientRun implements AutoCloseable {
  private static final Pattern SUBMITTED = Pattern.compile("Submitting tokens for job: (\\w+)");
  private static final Pattern MENTIONED = Pattern.compile("\\b(job_(?:local)?\\d+_\\d+)");

  private final Workspace workspace;
  private final Path folder;
  private final Duration timeout;
  private final Process process;
  private final CompletableFuture<Duration> elapsed;

  ClientRun(Workspace workspace, ProcessBuilder builder, Path folder, Duration timeout)
      throws IOException {
    this.workspace = workspace;
    this.folder = folder;
    this.timeout = timeout;
    Files.write(folder.resolve("command"), builder.command());
    builder.redirectOutput(folder.resolve("stdout").toFile());
    builder.redirectError(folder.resolve("stderr").toFile());
    long start = System.nanoTime();
    process = builder.start();
    elapsed = process.onExit().thenApply(ended -> Duration.ofNanos(System.nanoTime() - start));
  }

  /** Waits for the client to end, however it ends. */
  public ClientRun await() throws IOException, InterruptedException {
    if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
      close();
      throw failure("did not end within " + timeout);
    }
    return this;
  }

  /** Waits for the client, and throws with the end of its log unless it exits with 0. */
  public ClientRun succeeded() throws IOException, InterruptedException {
    if (exitCode() != 0) {
      throw failure("exited with " + exitCode());
    }
    return this;
  }

  public int exitCode() throws IOException, InterruptedException {
    await();
    return process.exitValue();
  }

  /** The wall time from the JVM's start to its end. */
  public Duration elapsed() throws IOException, InterruptedException {
    await();
    return elapsed.join();
  }

  public String stdout() throws IOException {
    return new String(Files.readAllBytes(folder.resolve("stdout")), UTF_8);
  }

  public String stderr() throws IOException {
    return new String(Files.readAllBytes(folder.resolve("stderr")), UTF_8);
  }

  /** The standard output of a command that was given {@code --json}. */
  public JsonObject json() throws IOException {
    return JsonParser.parseString(stdout()).getAsJsonObject();
  }

  /** The jobs submitted so far, in order. */
  public List<String> jobIds() throws IOException {
    return find(SUBMITTED);
  }

  /** The first job; waits until the client has handed it to Hadoop. */
  public String jobId() throws IOException, InterruptedException {
    Await.until(
        "a job in " + folder, () -> !process.isAlive() || stderr().contains("url to track"));
    if (jobIds().isEmpty()) {
      throw failure("submitted no job");
    }
    return jobIds().get(0);
  }

  /** The first job, as YARN knows it. */
  public YarnJob job() throws IOException, InterruptedException {
    return workspace.cluster().job(jobId());
  }

  /** The audit records of one kind for this client's jobs, rejected ones included. */
  public List<JsonObject> records(String event) throws IOException {
    List<JsonObject> records = new ArrayList<>();
    for (String jobId : find(MENTIONED)) {
      records.addAll(workspace.audit().records(event, jobId));
    }
    return records;
  }

  /** The {@code plan} record of a client that submitted one job. */
  public JsonObject planRecord() throws IOException {
    List<JsonObject> plans = records("plan");
    if (plans.size() != 1) {
      throw failure("left " + plans.size() + " plan records");
    }
    return plans.get(0);
  }

  public Process process() {
    return process;
  }

  /** Holds {@code conf/}, {@code command}, {@code stdout} and {@code stderr}. */
  public Path folder() {
    return folder;
  }

  /** Kills the client if it still runs. Its jobs go on. */
  @Override
  public void close() {
    process.destroyForcibly();
  }

  private List<String> find(Pattern pattern) throws IOException {
    return pattern.matcher(stderr()).results().map(match -> match.group(1)).distinct().toList();
  }

  private IllegalStateException failure(String what) throws IOException {
    String log = stderr();
    String tail = log.substring(Math.max(0, log.length() - 6_000));
    return new IllegalStateException("The client in " + folder + " " + what + ":\n" + tail);
  }
}
