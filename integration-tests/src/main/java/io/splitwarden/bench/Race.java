package io.splitwarden.bench;

import static io.splitwarden.bench.BenchOptions.label;
import static io.splitwarden.bench.MarkdownTable.format;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.example.bench.CountWords;
import com.example.jobs.WordCount;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * One job on one input, run by each contestant in turn and timed from its client's start to end.
 */
final class Race {
  private static final int MIB = 1 << 20;
  private static final int LINES_IN_4_KB = 100;
  private static final double REPEAT_BELOW_SECONDS = 60;
  private static final Pattern MAPS = Pattern.compile("number of splits:(\\d+)");

  private final Arena arena;
  private final BenchOptions options;
  private final String name;
  private final Workspace workspace;
  private final List<String> input = new ArrayList<>();
  private Class<?> mapper = WordCount.Words.class;
  private @Nullable Map<String, String> firstOutput;

  Race(Arena arena, Scenario scenario) throws IOException {
    this.arena = arena;
    options = arena.options;
    name = label(scenario);
    workspace = arena.workspace(name);
  }

  Race smallFiles(int count) {
    workspace.writeFiles(
        "in", options.scaled(count), seed -> SampleText.prose(seed, LINES_IN_4_KB));
    input.add(format("%,d files of 4 KB", options.scaled(count)));
    return this;
  }

  /** Each is a single block, and so a single split. */
  Race largeFiles(int count, int mebibytes) throws IOException {
    byte[] text = SampleText.lines(0, MIB / 30).substring(0, MIB - 1).concat("\n").getBytes(UTF_8);
    int size = options.scaled(mebibytes);
    for (int file = 0; file < count; file++) {
      Path path = workspace.path("in/large-" + file);
      try (OutputStream out =
          workspace.fs().create(path, true, MIB, (short) 1, (long) size * MIB)) {
        for (int written = 0; written < size; written++) {
          out.write(text);
        }
      }
    }
    input.add(format("%d of %,d MiB in one block", count, size));
    return this;
  }

  Race mapper(Class<?> mapper) {
    this.mapper = mapper;
    return this;
  }

  void run(Contestant... usual) throws Exception {
    List<Contestant> chosen =
        options.contestants().isEmpty() ? List.of(usual) : options.contestants();
    List<Lane> lanes = chosen.stream().distinct().map(Lane::new).toList();
    for (int round = 0; round < options.runs(); round++) {
      for (Lane lane : lanes) {
        if (round == 0 || lane.seconds.median() < REPEAT_BELOW_SECONDS) {
          runOnce(lane, round);
        }
      }
    }
    print(lanes);
  }

  private void runOnce(Lane lane, int round) throws Exception {
    Path in = workspace.path("in");
    Path out = workspace.path("out-" + label(lane.contestant) + "-" + round);
    Client client =
        workspace
            .client()
            .timeout(Duration.ofDays(1))
            .site(MRJobConfig.MAP_CLASS_ATTR, mapper.getName());
    lane.contestant.equip(client, workspace.fs().getContentSummary(in).getLength(), options);
    // The cluster falls idle on a heartbeat. Each round starts at another point between two.
    Thread.sleep(1000L * round / options.runs());
    ClientRun run = arena.customized(client).run(CountWords.class, in, out).succeeded();
    Arena.clear(workspace.cluster());
    checkOutput(lane.contestant, workspace.read(out));
    lane.record(run);
    System.err.println(format("%s, %s: %.1f s", name, label(lane.contestant), seconds(run)));
  }

  private void checkOutput(Contestant contestant, Map<String, String> output) {
    if (firstOutput == null) {
      firstOutput = output;
    }
    if (!output.equals(firstOutput) || output.values().stream().allMatch(String::isEmpty)) {
      throw new IllegalStateException(
          name + ": the output of " + label(contestant) + " is empty or differs from the first");
    }
  }

  private void print(List<Lane> lanes) {
    Lane last = lanes.get(lanes.size() - 1);
    var table =
        new MarkdownTable(
            format(
                "%s: %s, %d slots; all outputs equal",
                name, String.join(" and ", input), options.slots()),
            "Contestant",
            "Action",
            "Maps",
            "Containers",
            "Runs",
            "Median s",
            "Range s",
            "Times " + label(last.contestant));
    for (Lane lane : lanes) {
      table.row(
          label(lane.contestant),
          lane.action,
          lane.maps,
          lane.containers,
          lane.seconds.count(),
          lane.seconds.median(),
          lane.seconds.range(),
          lane.seconds.median() / last.seconds.median());
    }
    table.print();
  }

  static double seconds(ClientRun run) throws IOException, InterruptedException {
    return (double) run.elapsed().toNanos() / 1e9;
  }

  static int maps(ClientRun run) throws IOException {
    return Integer.parseInt(
        MAPS.matcher(run.stderr()).results().findFirst().orElseThrow().group(1));
  }

  /** One contestant's results. */
  private static final class Lane {
    final Contestant contestant;
    final Samples seconds = new Samples();
    String action = "-";
    int maps;
    int containers;

    Lane(Contestant contestant) {
      this.contestant = contestant;
    }

    void record(ClientRun run) throws IOException, InterruptedException {
      seconds.add(seconds(run));
      maps = maps(run);
      containers = run.job().containersStarted();
      for (JsonObject plan : run.records("plan")) {
        action = plan.get("action").getAsString();
      }
    }
  }
}
