package io.splitwarden.demo;

import com.google.gson.GsonBuilder;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Cluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.harness.YarnJob;
import java.io.IOException;
import java.nio.file.Paths;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;

/** Runs Hadoop's own word count on an embedded cluster, as stock and then under a cap. */
public final class Demo {
  private static final String USAGE =
      """
      Usage: splitwarden demo [FOLDER]

      Starts HDFS and YARN on this machine, runs Hadoop's word count example as stock and
      under the agent, and compares the two. FOLDER holds text files of your own, of which
      the demo takes up to %d files and %d MiB.

      Examples:
        splitwarden demo
        splitwarden demo ~/notes"""
          .formatted(DemoInput.MAX_FILES, DemoInput.MAX_MEBIBYTES);

  private static final Pattern PROGRESS = Pattern.compile("map \\d+% reduce \\d+%");
  private static final String ERASE_LINE = "\r\033[K";
  private static final String ROW = "%-13s %6s %11s %9s%n";

  private final Workspace workspace;
  private final Path in;
  private final int cap;

  private Demo(Workspace workspace, DemoInput input) throws IOException {
    this.workspace = workspace;
    System.out.println("Copying " + input.description() + " to HDFS");
    in = input.copyTo(workspace);
    cap = input.count() > 2 ? 2 : 1;
  }

  public static void main(String[] args) throws InterruptedException {

    try {
      System.exit(run(List.of(args)));
    } catch (IOException | RuntimeException failure) {
      System.err.println(
          "splitwarden demo: "
              + (failure instanceof IllegalArgumentException ? failure.getMessage() : failure));
      System.exit(2);
    }
  }

  private static int run(List<String> args) throws IOException, InterruptedException {
    if (args.contains("--help") || args.contains("-h")) {
      System.out.println(USAGE);
      return 0;
    }
    if (args.size() > 1) {
      throw new IllegalArgumentException("give one folder at most\n" + USAGE);
    }
    DemoInput input = args.isEmpty() ? DemoInput.sample() : DemoInput.from(Paths.get(args.get(0)));
    System.out.println("Starting HDFS and YARN on localhost");
    try (Cluster cluster = Cluster.named("demo").nodes(1).slots(5).start()) {
      return new Demo(cluster.workspace("demo"), input).show();
    }
  }

  private int show() throws IOException, InterruptedException {
    System.out.println("Running word count on stock Hadoop");
    ClientRun stock = countWords(workspace.client(), "stock");
    System.out.println(
        "Running it with -javaagent:splitwarden.jar, splitwarden.mode=cap and splitwarden.max-maps="
            + cap);
    ClientRun capped = countWords(workspace.client().agent().cap(cap), "capped");

    System.out.printf("%n" + ROW, "", "maps", "containers", "time");
    printRow("stock Hadoop", stock);
    printRow("Splitwarden", capped);
    boolean equal =
        workspace.read(workspace.path("stock")).equals(workspace.read(workspace.path("capped")));
    System.out.println(equal ? "\nThe outputs are equal, byte for byte." : "\nTHE OUTPUTS DIFFER.");

    System.out.println("\nThe audit record:");
    System.out.println(
        new GsonBuilder().disableHtmlEscaping().create().toJson(capped.planRecord()));
    int compared = compare(capped.jobId());
    return equal ? compared : 1;
  }

  @SuppressWarnings("SystemConsoleNull") // On Java 22 to 24 a pipe gets the progress line too.
  private ClientRun countWords(Client client, String out) throws IOException, InterruptedException {
    ClientRun run =
        client.startJar(
            Build.library("hadoop-mapreduce-examples"), "wordcount", in, workspace.path(out));
    if (System.console() != null) {
      while (!run.process().waitFor(200, TimeUnit.MILLISECONDS)) {
        System.out.print(ERASE_LINE + "  " + progress(run));
      }
      System.out.print(ERASE_LINE);
    }
    return run.succeeded();
  }

  private static String progress(ClientRun run) throws IOException {
    return PROGRESS
        .matcher(run.stderr())
        .results()
        .map(MatchResult::group)
        .reduce("submitting", (earlier, later) -> later);
  }

  private static void printRow(String name, ClientRun run)
      throws IOException, InterruptedException {
    YarnJob job = run.job();
    String time = String.format(Locale.ROOT, "%.1f s", run.elapsed().toMillis() / 1000.0);
    System.out.printf(
        ROW, name, job.counter(JobCounter.TOTAL_LAUNCHED_MAPS), job.containersStarted(), time);
  }

  private int compare(String jobId) throws IOException, InterruptedException {
    System.out.println("\n$ splitwarden compare " + jobId);
    ClientRun compare = workspace.client().splitwarden("compare", jobId);
    System.out.print(compare.stdout());
    System.err.print(compare.stderr());
    return compare.exitCode();
  }
}
