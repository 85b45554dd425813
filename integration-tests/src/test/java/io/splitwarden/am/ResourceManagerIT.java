package io.splitwarden.am;

import static io.splitwarden.am.ScriptedJob.GATED;
import static io.splitwarden.am.ScriptedJob.mapOnly;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Cluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.ledger.ContainersRecord;
import java.io.IOException;
import org.apache.hadoop.yarn.server.resourcemanager.recovery.FileSystemRMStateStore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** A ResourceManager that places jobs by its own rules, goes down and comes back. */
@Tag("long")
// Runs last and alone: a second ResourceManager in the JVM breaks the shared one.
@Isolated
@Order(Integer.MAX_VALUE)
class ResourceManagerIT {
  private static Cluster cluster;

  @BeforeAll
  static void startCluster() throws IOException {
    cluster =
        Cluster.named("resource-manager")
            .set("yarn.scheduler.capacity.queue-mappings", "u:bob:etl")
            .set("yarn.resourcemanager.recovery.enabled", "true")
            .set("yarn.resourcemanager.store.class", FileSystemRMStateStore.class.getName())
            .set("yarn.resourcemanager.fs.state-store.uri", "/rm-state")
            .set("yarn.resourcemanager.work-preserving-recovery.scheduling-wait-ms", "1000")
            .set("yarn.resourcemanager.connect.retry-interval.ms", "500")
            .start();
  }

  @AfterAll
  static void stopCluster() {
    cluster.close();
  }

  @Test
  void theQueueThatYarnChoseDecides() throws Exception {
    Workspace workspace = cluster.workspace("rm-placement");
    Client client =
        mapOnly(workspace)
            .user("bob")
            .agent()
            .policy("rules", "etl")
            .policy("rule.etl.match.queue", "etl")
            .policy("rule.etl.mode", "cap")
            .policy("rule.etl.max-maps", 1);

    ScriptedJob job = new ScriptedJob(workspace, client, "a", "b").succeeded();

    ContainersRecord ledger = job.ledger();
    assertThat(job.run.planRecord().get("action").getAsString()).isEqualTo("none");
    assertThat(ledger.queue).endsWith("etl");
    assertThat(ledger.rule).isEqualTo("etl");
    assertThat(ledger.maps.peakContainers).isEqualTo(1);
    assertThat(job.compare().succeeded().stdout())
        .contains("the client chose none for queue default");
  }

  @Test
  void aCappedJobAndItsLedgerOutliveARestart() throws Exception {
    Workspace workspace = cluster.workspace("rm-restart");
    ScriptedJob job =
        new ScriptedJob(workspace, workspace.client().agentInAm().cap(1), GATED, GATED, GATED);
    job.awaitLedger("a map starts", ledger -> ledger.maps.launched == 1);

    cluster.resourceManager().stop();
    ClientRun whileDown = job.compare();
    cluster.restartResourceManager();
    job.awaitLedger("the AM registers again", ledger -> !ledger.warnings.isEmpty());
    job.openGate();

    assertThat(whileDown.exitCode()).isEqualTo(2);
    assertThat(whileDown.stderr()).contains("cannot ask the ResourceManager");
    assertThat(whileDown.stdout()).containsPattern("maps +3 +1 ");
    assertThat(job.succeeded().ledgers())
        .singleElement()
        .satisfies(
            ledger -> {
              assertThat(ledger.maps.launched).isEqualTo(3);
              assertThat(ledger.maps.peakContainers).isEqualTo(1);
              assertThat(ledger.reduces.launched).isEqualTo(1);
            });
    assertThat(job.compare().succeeded().stdout()).contains("after the ResourceManager restarted");
  }
}
