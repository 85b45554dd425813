package io.splitwarden.bench;

import static io.splitwarden.bench.MarkdownTable.format;

import com.example.bench.BareGetSplits;
import com.example.bench.CountWords;
import com.example.bench.ImaginaryFiles;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** What a client program takes with Splitwarden and without, the two run by turns. */
final class ClientTimes {
  private static final int HUGE_CAP = 2000;

  private final Arena arena;
  private final Workspace workspace;
  private final MarkdownTable table;

  ClientTimes(Arena arena, Scenario scenario) throws IOException {
    this.arena = arena;
    String name = BenchOptions.label(scenario);
    workspace = arena.workspace(name);
    table =
        new MarkdownTable(
            name + ": from the client's start, medians",
            "Work",
            "Runs",
            "Without ms",
            "With Splitwarden ms",
            "Added ms",
            "Ratio");
  }

  void hugeSubmit() throws Exception {
    int splits = arena.options.scaled(1_000_000);
    Path none = workspace.path("none");
    compare(
        format("Submit %,d splits, capped at %,d", splits, HUGE_CAP),
        arena.options.runs(),
        () -> submit(imagining(splits), none, splits, splits),
        () -> submit(imagining(splits).agent().cap(HUGE_CAP), none, 1, HUGE_CAP));
    table.print();
  }

  private Client imagining(int splits) {
    return workspace
        .client()
        .define(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, ImaginaryFiles.class.getName())
        .define(ImaginaryFiles.COUNT, splits);
  }

  void overhead() throws Exception {
    Path in = workspace.writeFiles("in", 10, file -> "text\n");
    compare(
        "hadoop fs -ls",
        5 * arena.options.runs(),
        () -> list(workspace.client(), in),
        () -> list(workspace.client().agent(), in));
    compare(
        "Submit a job in log mode",
        2 * arena.options.runs(),
        () -> submit(workspace.client(), in, 10, 10),
        () -> submit(workspace.client().agent().policy("max-maps", 2), in, 10, 10));
    table.print();
  }

  void planCommand() throws Exception {
    int files = arena.options.scaled(20_000);
    Path in = workspace.writeFiles("in", files, file -> "text\n");
    for (boolean script : List.of(true, false)) {
      Client plan = arena.customized(workspace.client().cap(100));
      plan.environment("HADOOP_CLIENT_SKIP_UNJAR", String.valueOf(script));
      compare(
          format(
              "Bare getSplits, and plan under a cap as %s starts it, on %,d files",
              script ? "bin/splitwarden" : "hadoop jar", files),
          3 * arena.options.runs(),
          () -> millis(workspace.client().run(BareGetSplits.class, in)),
          () -> millis(plan.splitwarden("plan", in)));
    }
    table.print();
  }

  private void compare(String work, int runs, Callable<Double> without, Callable<Double> with)
      throws Exception {
    Samples stock = new Samples();
    Samples ours = new Samples();
    for (int run = 0; run < runs; run++) {
      stock.add(without.call());
      ours.add(with.call());
    }
    table.row(
        work,
        runs,
        Math.round(stock.median()),
        Math.round(ours.median()),
        Math.round(ours.median() - stock.median()),
        ours.median() / stock.median());
  }

  private double list(Client client, Path folder) throws IOException, InterruptedException {
    return millis(client.startClass(FsShell.class.getName(), "-ls", folder));
  }

  private double submit(Client client, Path in, int fewestMaps, int mostMaps) throws Exception {
    ClientRun run =
        arena
            .customized(client)
            .define(CountWords.SUBMIT_ONLY, true)
            // An AM that exits at once neither takes the client's processor nor reads the splits.
            .define(MRJobConfig.MR_AM_COMMAND_OPTS, "-version")
            .define(MRJobConfig.MR_AM_MAX_ATTEMPTS, 1)
            .run(CountWords.class, in, workspace.path("never-written"))
            .succeeded();
    Arena.clear(workspace.cluster());
    if (Race.maps(run) < fewestMaps || Race.maps(run) > mostMaps) {
      throw new IllegalStateException(Race.maps(run) + " maps were submitted: see " + run.folder());
    }
    return Double.parseDouble(run.stdout().strip());
  }

  private static double millis(ClientRun run) throws IOException, InterruptedException {
    return 1000 * Race.seconds(run.succeeded());
  }
}
