package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.scripted.Scripted;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Await;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import io.splitwarden.ledger.ContainerCounts;
import io.splitwarden.ledger.ContainersRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskReport;
import org.apache.hadoop.mapreduce.TaskType;

/** A running {@link Scripted} job with one map for each line, and what the tests ask of it. */
final class ScriptedJob {
  /** A map that waits for {@link #openGate}. */
  static final String GATED = "await";

  final Workspace workspace;
  final ClientRun run;
  private final List<String> lines = new ArrayList<>();

  ScriptedJob(Workspace workspace, Client client, String... scripts) throws IOException {
    this.workspace = workspace;
    for (int map = 0; map < scripts.length; map++) {
      String gate = scripts[map].equals(GATED) ? " " + workspace.path("gate") : "";
      lines.add(scripts[map] + gate + " " + map);
      int node = map % workspace.cluster().hosts().size();
      workspace.writeOn(node, "in/" + map, lines.get(map) + "\n");
    }
    run = client.start(Scripted.class, workspace.path("in"), workspace.path("out"));
  }

  static Client mapOnly(Workspace workspace) {
    return workspace.client().define("mapreduce.job.reduces", 0);
  }

  /** Planned, requested, kept and launched; YARN may over-grant at any time. */
  static List<Long> columns(ContainerCounts counts) {
    return List.of(
        counts.planned, counts.requested, counts.granted - counts.released, counts.launched);
  }

  void openGate() throws IOException {
    workspace.write("gate", "");
  }

  /** Waits for the job, which must have copied each line once. */
  ScriptedJob succeeded() throws Exception {
    run.succeeded();
    String written = String.join("", workspace.read(workspace.path("out")).values());
    assertThat(written.lines()).containsExactlyInAnyOrderElementsOf(lines);
    return this;
  }

  /** The job's records by AM attempt. */
  List<ContainersRecord> ledgers() throws IOException {
    return run.records("containers").stream()
        .map(json -> new Gson().fromJson(json, ContainersRecord.class))
        .sorted(Comparator.comparingInt(record -> record.attempt))
        .toList();
  }

  /** The one record of a finished job, which must agree with the ResourceManager's own count. */
  ContainersRecord ledger() throws Exception {
    List<ContainersRecord> ledgers = ledgers();
    assertThat(ledgers).hasSize(1);
    ContainersRecord ledger = ledgers.get(0);
    assertThat(ledger.complete).isTrue();
    assertThat(ledger.unexplained()).isEmpty();
    assertThat(ledger.maps.granted + ledger.reduces.granted + 1)
        .as("grants, with the AM's own container")
        .isEqualTo(run.job().containersGranted());
    return ledger;
  }

  void awaitLedger(String what, Predicate<ContainersRecord> condition) throws Exception {
    run.jobId();
    Await.until(what, () -> !run.process().isAlive() || ledgers().stream().anyMatch(condition));
    assertThat(run.process().isAlive()).as("the job runs until " + what).isTrue();
  }

  ClientRun compare(Object... options) throws Exception {
    List<Object> arguments = new ArrayList<>(List.of(options));
    arguments.add(run.jobId());
    return workspace.client().splitwarden("compare", arguments.toArray());
  }

  /** The cause of each line that {@code compare} gives; all must be explained. */
  List<String> causes() throws Exception {
    JsonObject comparison = compare("--json").succeeded().json();
    return comparison.getAsJsonArray("differences").asList().stream()
        .map(line -> line.getAsJsonObject().get("cause").getAsString())
        .toList();
  }

  void killRunningMaps() throws Exception {
    Job handle = run.job().handle();
    for (TaskReport map : handle.getTaskReports(TaskType.MAP)) {
      for (TaskAttemptID attempt : map.getRunningTaskAttemptIds()) {
        handle.killTask(attempt);
      }
    }
  }

  /** Kills the newest AM's process, with no time to tidy up. */
  void killAm() throws Exception {
    String container =
        run.job().application().getCurrentAppAttempt().getMasterContainer().getId().toString();
    List<ProcessHandle> processes =
        ProcessHandle.current()
            .descendants()
            .filter(process -> process.info().commandLine().orElse("").contains(container))
            .toList();
    assertThat(processes).isNotEmpty();
    processes.forEach(ProcessHandle::destroyForcibly);
  }
}
