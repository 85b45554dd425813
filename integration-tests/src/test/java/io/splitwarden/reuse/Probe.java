package io.splitwarden.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.reuse.Deed;
import com.example.reuse.ProbeJob;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Await;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptID;

/** One run of {@link ProbeJob}. */
record Probe(Workspace workspace, ClientRun run, Path output, List<Deed> deeds) {
  /** What one map that succeeded reported. */
  record Report(TaskAttemptID attempt, String deed, String container, String jvm, String traces) {
    static Report parse(String line) {
      String[] fields = line.split("\t", -1);
      return new Report(
          TaskAttemptID.forName(fields[0]), fields[1], fields[2], fields[3], fields[4]);
    }
  }

  static Probe start(Workspace workspace, Client client, int reduces, Deed... deeds)
      throws IOException {
    Path output = workspace.path("out-" + UUID.randomUUID());
    Object[] arguments = Stream.concat(Stream.of(output, reduces), Arrays.stream(deeds)).toArray();
    client.define("probe.gate", workspace.path("gate"));
    return new Probe(workspace, client.start(ProbeJob.class, arguments), output, List.of(deeds));
  }

  /** Waits for success, and checks that each task wrote once and saw no trace of another. */
  List<Report> reports() throws IOException, InterruptedException {
    run.succeeded();
    Map<String, String> files = workspace.read(output);
    assertThat(files.keySet()).allMatch(name -> name.matches("_SUCCESS|part-[mr]-\\d+"));
    List<Report> reports =
        files.values().stream().flatMap(String::lines).sorted().map(Report::parse).toList();
    assertThat(reports)
        .extracting(report -> report.attempt().getTaskID().getId())
        .isEqualTo(IntStream.range(0, deeds.size()).boxed().toList());
    assertThat(reports).extracting(Report::traces).containsOnly("");
    return reports;
  }

  /** The ledger of the job's last AM. */
  JsonObject ledger() throws IOException, InterruptedException {
    List<JsonObject> ledgers = run.succeeded().records("containers");
    return ledgers.get(ledgers.size() - 1);
  }

  void assertCompareExplainsEverything() throws IOException, InterruptedException {
    ClientRun compare = workspace.client().splitwarden("compare", run.jobId());
    assertThat(compare.exitCode()).as(compare.stdout() + compare.stderr()).isZero();
  }

  /** Waits until a map has printed the word, and returns the map's container and attempt. */
  Map.Entry<String, TaskAttemptID> awaitPrinted(String word)
      throws IOException, InterruptedException {
    Await.until("a map to print " + word, () -> printed(word).findAny().isPresent());
    return printed(word).findFirst().orElseThrow();
  }

  Stream<Map.Entry<String, TaskAttemptID>> printed(String word)
      throws IOException, InterruptedException {
    Pattern line = Pattern.compile(word + " (attempt_\\w+)\n");
    return run.job().containerLogs("stdout").entrySet().stream()
        .flatMap(
            log ->
                line.matcher(log.getValue())
                    .results()
                    .map(match -> Map.entry(log.getKey(), TaskAttemptID.forName(match.group(1)))));
  }

  void openGate() throws IOException {
    workspace.write("gate", "");
  }
}
