package io.splitwarden.am;

import static io.splitwarden.am.ScriptedJob.GATED;
import static io.splitwarden.am.ScriptedJob.columns;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.google.gson.JsonObject;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Loopback;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.harness.YarnJob;
import io.splitwarden.ledger.ContainersRecord;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** The ledger and {@code compare} on everyday jobs. */
@Execution(CONCURRENT)
class LedgerIT {
  @Test
  void followsAJobWithARetryFromRunningToFinished() throws Exception {
    Workspace workspace = SharedCluster.workspace("ledger-retry");
    Client client =
        workspace
            .client()
            .agent()
            .define("mapreduce.map.memory.mb", 300)
            .define("mapreduce.map.java.opts", "-Xmx200m");
    ScriptedJob job = new ScriptedJob(workspace, client, "fail-once", GATED);

    job.awaitLedger("the retry starts", ledger -> ledger.maps.launched == 3);
    assertThat(job.compare().succeeded().stdout())
        .contains("RUNNING with", "incomplete: the job is still running");
    job.openGate();
    ContainersRecord ledger = job.succeeded().ledger();

    assertThat(columns(ledger.maps)).containsExactly(2L, 3L, 3L, 3L);
    assertThat(columns(ledger.reduces)).containsExactly(1L, 1L, 1L, 1L);
    assertThat(ledger.locality.hosts).isEqualTo(Map.of("node1.test", 1, "node2.test", 1));
    assertThat(ledger.mapTimes.slowest).hasSize(2).allMatch(map -> map.bytes > 0 && map.millis > 0);
    assertThat(ledger.startupMillis()).isPositive().isLessThan(ledger.containerMillis());
    assertAgreesWithCounters(ledger, job.run.job());
    assertThat(job.compare().succeeded().stdout())
        .containsPattern("maps +2 +3 +\\d+ +3 +\\d+")
        .contains("maps requested +1: retries after a failure")
        .contains("asked for 300 MB and 1 vcore, granted 1,024 MB", "rounding wastes 724 MB each")
        .endsWith("Every difference is explained.\n");

    doctor(workspace, "\"planned\":2,\"requested\":3", "\"planned\":2,\"requested\":9");
    ClientRun doctored = job.compare();
    assertThat(doctored.exitCode()).isEqualTo(1);
    assertThat(doctored.stdout()).contains("UNEXPLAINED maps requested +6");
  }

  @Test
  void anUberJobAsksForNothingAndAFullCounterTableIsLeftAlone() throws Exception {
    Workspace workspace = SharedCluster.workspace("ledger-uber");
    Client client =
        ScriptedJob.mapOnly(workspace)
            .agentInAm()
            .policy("max-maps", 1)
            .define("mapreduce.job.ubertask.enable", true);

    // With the bytes read and written, these are all the 120 counters that a job may have.
    ScriptedJob job = new ScriptedJob(workspace, client, "count 118", "b").succeeded();

    assertThat(columns(job.ledger().maps)).containsExactly(2L, 0L, 0L, 2L);
    assertThat(job.run.stderr()).contains("counter-117=1").doesNotContain("CONTAINERS_GRANTED");
    assertThat(job.causes()).containsExactly("uber", "uber");
    assertThat(job.run.planRecord().getAsJsonObject("wouldHave").get("action").getAsString())
        .isEqualTo("none");
  }

  @Test
  void aJobWithoutThePluginIsToldFromItsHistory() throws Exception {
    Workspace workspace = SharedCluster.workspace("ledger-none");
    Client client = ScriptedJob.mapOnly(workspace).define("mapreduce.job.ubertask.enable", true);
    ScriptedJob job = new ScriptedJob(workspace, client, "a", "b").succeeded();

    JsonObject json =
        workspace
            .client()
            .splitwarden("compare", job.run.job().applicationId(), "--json")
            .succeeded()
            .json();

    assertThat(json.get("maps").toString())
        .isEqualTo(
            "{\"planned\":2,\"requested\":null,\"granted\":null,\"launched\":2,\"released\":null}");
    assertThat(json.getAsJsonObject("history").get("uber").getAsBoolean()).isTrue();
    assertThat(json.get("missing").toString())
        .contains("no plan record", "the AM ran without the plugin");
  }

  @Test
  void anUnknownJobIsAnError() throws Exception {
    ClientRun run =
        SharedCluster.workspace("ledger-unknown").client().splitwarden("compare", "job_1_0001");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.stdout()).isEmpty();
    assertThat(run.stderr())
        .contains("job_1_0001 is unknown to the ResourceManager")
        .hasLineCount(1);
  }

  @Test
  void aClusterThatIsDownIsAnErrorAndIsNotRetriedForMinutes() throws Exception {
    String nobody = "localhost:" + Loopback.freePort();
    Client client =
        Workspace.local("ledger-down")
            .client()
            .timeout(Duration.ofMinutes(2))
            .site("yarn.resourcemanager.address", nobody);

    ClientRun run = client.splitwarden("compare", "application_1_0001");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.stderr()).contains("cannot ask the ResourceManager", nobody).hasLineCount(1);
  }

  private static void assertAgreesWithCounters(ContainersRecord ledger, YarnJob job)
      throws Exception {
    var counters = job.counters();
    assertThat(ledger.locality.nodeLocal)
        .isGreaterThanOrEqualTo(counters.findCounter(JobCounter.DATA_LOCAL_MAPS).getValue())
        .isPositive();
    assertThat(ledger.maps.launched)
        .isEqualTo(counters.findCounter(JobCounter.TOTAL_LAUNCHED_MAPS).getValue());
    assertThat(ledger.maps.requested)
        .isEqualTo(counters.findCounter(LedgerCounter.MAP_CONTAINERS_REQUESTED).getValue());
  }

  /** Edits the ledger in place, as its owner could. */
  private static void doctor(Workspace workspace, String from, String to) throws IOException {
    FileStatus[] files =
        workspace.fs().globStatus(new Path(workspace.auditDir(), "*/*/*containers*.jsonl"));
    assertThat(files).hasSize(1);
    Path file = files[0].getPath();
    String text = workspace.read(file.getParent()).get(file.getName());
    assertThat(text).contains(from);
    try (OutputStream out = workspace.fs().create(file)) {
      out.write(text.replace(from, to).getBytes(UTF_8));
    }
    workspace.fs().setOwner(file, files[0].getOwner(), null);
  }
}
