package io.splitwarden.bench;

import com.example.bench.CountWords;
import io.splitwarden.harness.Await;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import io.splitwarden.harness.YarnJob;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;

/** What the plugin adds between the AM's launch, localization included, and its job's start. */
final class AmStartTimes {
  private static final Pattern JOB_RUNS =
      Pattern.compile("(?m)^(\\S+ \\S+) .*Job Transitioned from SETUP to RUNNING");
  private static final DateTimeFormatter LOG_TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss,SSS");

  private final Arena arena;
  private final Workspace workspace;

  AmStartTimes(Arena arena) throws IOException {
    this.arena = arena;
    workspace = arena.workspace("am-start");
  }

  void run() throws Exception {
    Path in = workspace.writeFiles("in", 10, file -> "text\n");
    Map<String, UnaryOperator<Client>> installs = new LinkedHashMap<>();
    installs.put("Stock", client -> client);
    installs.put("Shipped by the client, log mode", Client::agent);
    installs.put("Installed in the AM, capping by reuse", client -> client.agentInAm().cap(2));
    Map<String, Samples> times = new LinkedHashMap<>();
    for (int run = 0; run < 2 * arena.options.runs(); run++) {
      for (var install : installs.entrySet()) {
        times
            .computeIfAbsent(install.getKey(), name -> new Samples())
            .add(startMillis(install.getValue().apply(workspace.client()), in));
      }
    }
    print(times);
  }

  private double startMillis(Client client, Path in) throws Exception {
    ClientRun run =
        arena
            .customized(client)
            .define(CountWords.SUBMIT_ONLY, true)
            .run(CountWords.class, in, workspace.path("out"))
            .succeeded();
    YarnJob job = run.job();
    Await.until("the job's start", () -> JOB_RUNS.matcher(job.amLog()).find());
    long launched = job.application().getLaunchTime();
    Arena.clear(workspace.cluster());
    workspace.fs().delete(workspace.path("out"), true);
    Matcher line = JOB_RUNS.matcher(job.amLog());
    LocalDateTime runs =
        LocalDateTime.parse(line.results().findFirst().orElseThrow().group(1), LOG_TIME);
    return runs.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli() - launched;
  }

  private static void print(Map<String, Samples> times) {
    MarkdownTable table =
        new MarkdownTable(
            "am-start: from the AM's launch until its job runs, medians",
            "Plugin",
            "Runs",
            "ms",
            "Range",
            "Added ms");
    double stock = times.values().iterator().next().median();
    times.forEach(
        (name, samples) ->
            table.row(
                name,
                samples.count(),
                Math.round(samples.median()),
                samples.range(),
                Math.round(samples.median() - stock)));
    table.print();
  }
}
