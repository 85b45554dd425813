package io.splitwarden.am;

import static io.splitwarden.am.ScriptedJob.GATED;
import static io.splitwarden.am.ScriptedJob.columns;
import static io.splitwarden.am.ScriptedJob.mapOnly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.scripted.ThreeHosts;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.ledger.ContainersRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.ResourceRequest;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.AbstractYarnScheduler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** The ledger where requests, grants and launches part ways, provoked on real YARN. */
@Tag("long")
@Execution(CONCURRENT)
class ContainerCasesIT {
  @Test
  void tenSplitsOnThreeHostsAreTenRequestsAndExtraGrantsAreReleased() throws Exception {
    Workspace workspace = SharedCluster.workspace("cases-ten");
    Client client =
        mapOnly(workspace)
            .agentInAm()
            .define("mapreduce.job.inputformat.class", ThreeHosts.class.getName());
    ScriptedJob job =
        new ScriptedJob(workspace, client, GATED, "b", "c", "d", "e", "f", "g", "h", "i", "j");

    job.awaitLedger("all maps start", ledger -> ledger.maps.launched == 10);
    long before = job.ledgers().get(0).maps.released;
    makeTheSchedulerGrant(2, job);
    job.awaitLedger("the extra grants go back", ledger -> ledger.maps.released >= before + 2);
    job.openGate();
    ContainersRecord ledger = job.succeeded().ledger();

    assertThat(columns(ledger.maps)).containsExactly(10L, 10L, 10L, 10L);
    assertThat(ledger.maps.granted).isGreaterThanOrEqualTo(12);
    assertThat(ledger.locality.hosts)
        .isEqualTo(Map.of("node1.test", 10, "node2.test", 10, "localhost", 10));
    assertThat(job.causes()).containsExactly("over-grant", "released");
  }

  @Test
  void aSpeculativeAttemptHasItsOwnLine() throws Exception {
    Workspace workspace = SharedCluster.workspace("cases-speculation");
    Client client = workspace.client().agentInAm().define("mapreduce.map.speculative", true);

    ScriptedJob job = new ScriptedJob(workspace, client, "straggle-once", "b").succeeded();

    ContainersRecord ledger = job.ledger();
    assertThat(ledger.maps.attempts.speculative).isPositive();
    assertThat(ledger.maps.attempts.retries + ledger.maps.attempts.reruns).isZero();
    assertThat(job.causes()).contains("speculation");
  }

  @Test
  void aKilledAttemptIsARerunAndARunningLimitHoldsRequestsBack() throws Exception {
    Workspace workspace = SharedCluster.workspace("cases-limit");
    Client client = mapOnly(workspace).agentInAm().define("mapreduce.job.running.map.limit", 1);
    ScriptedJob job = new ScriptedJob(workspace, client, GATED, GATED);

    job.awaitLedger("a map starts", ledger -> ledger.maps.launched == 1);
    assertThat(job.compare().succeeded().stdout())
        .contains("maps requested -1: held back by the running limit of 1");
    job.killRunningMaps();
    job.awaitLedger("the rerun is wanted", ledger -> ledger.maps.attempts.reruns == 1);
    job.openGate();

    assertThat(columns(job.succeeded().ledger().maps)).containsExactly(2L, 3L, 3L, 3L);
    assertThat(job.causes()).contains("reruns");
  }

  @Test
  void aJobThatDiesBeforeItsReducerStartsIsExplainedWithoutContradiction() throws Exception {
    Workspace workspace = SharedCluster.workspace("cases-dies");
    Client client = workspace.client().agentInAm().define("mapreduce.map.maxattempts", 1);

    ScriptedJob job = new ScriptedJob(workspace, client, "fail-once");

    assertThat(job.run.exitCode()).isEqualTo(1);
    assertThat(job.ledgers())
        .singleElement()
        .matches(ledger -> ledger.reduces.attempts.cancelled == 1 && ledger.reduces.launched == 0);
    assertThat(job.causes()).isNotEmpty().doesNotContain("asked-again", "stale");
  }

  @Test
  void aRestartedAmHasItsOwnLedgerAndTheKilledOnesIsIncomplete() throws Exception {
    Workspace workspace = SharedCluster.workspace("cases-restart");
    Client client =
        mapOnly(workspace)
            .agentInAm()
            .define("yarn.app.mapreduce.am.history.complete-event-flush-timeout", 100)
            .define("yarn.app.mapreduce.am.history.max-unflushed-events", 1);
    ScriptedJob job = new ScriptedJob(workspace, client, "a", GATED);

    job.awaitLedger(
        "one map finishes",
        ledger -> ledger.maps.launched == 2 && ledger.mapTimes.slowest.size() == 1);
    assertThat(job.causes()).doesNotContain("am-restart");
    job.killAm();
    job.awaitLedger("the next AM starts", ledger -> ledger.attempt == 2);
    job.openGate();
    List<ContainersRecord> ledgers = job.succeeded().ledgers();

    assertThat(ledgers).extracting(ledger -> ledger.complete).containsExactly(false, true);
    assertThat(columns(ledgers.get(1).maps)).containsExactly(2L, 1L, 1L, 1L);
    assertThat(ledgers.get(0).maps.granted + ledgers.get(1).maps.granted + 2)
        .isEqualTo(job.run.job().containersGranted());
    assertThat(job.run.records("plan")).hasSize(1);
    assertThat(job.compare().succeeded().stdout())
        .contains("maps requested +2: asked for by AM attempt 1, before the AM restarted")
        .contains("maps requested -1: recovered from an earlier AM attempt")
        .contains("AM attempt 1 is incomplete: that AM was killed");
  }

  @Test
  void aCappedJobThatStandsStillIsToldOfTheCap() throws Exception {
    Workspace workspace = SharedCluster.workspace("cases-stall");
    Client client = mapOnly(workspace).agentInAm().cap(1).define("mapreduce.task.timeout", 50_000);
    ScriptedJob job = new ScriptedJob(workspace, client, GATED, GATED);

    job.awaitLedger("the stall is noticed", ledger -> !ledger.warnings.isEmpty());

    String diagnostic = "the cap of 1 (the default rule) lets only 1 of 2 run at once";
    assertThat(job.run.job().handle().getStatus().getFailureInfo()).contains(diagnostic);
    assertThat(job.compare().succeeded().stdout()).contains(diagnostic);
    job.openGate();
    job.succeeded().ledger();
  }

  @Test
  void theAmAloneRunsMapsInWarmContainersAndAccountsForEach() throws Exception {
    Workspace workspace = SharedCluster.workspace("cases-reuse");
    Client client = workspace.client().agentInAm().cap(2);

    ScriptedJob job =
        new ScriptedJob(workspace, client, "a", "fail-once", "c", "d", "e", "f").succeeded();

    ContainersRecord ledger = job.ledger();
    assertThat(ledger.action).isEqualTo("reuse");
    assertThat(ledger.maps.peakContainers).isLessThanOrEqualTo(2);
    assertThat(ledger.maps.attempts.inWarmContainer)
        .isPositive()
        .isEqualTo(ledger.reuse.handedOver);
    assertThat(ledger.maps.used + ledger.reduces.used + 1)
        .isEqualTo(job.run.job().containersStarted());
    assertThat(job.causes()).contains("reuse", "retries");
  }

  /** Leaves the scheduler with open requests that the AM does not know of, as a race would. */
  private static void makeTheSchedulerGrant(int containers, ScriptedJob job) throws Exception {
    var scheduler =
        (AbstractYarnScheduler<?, ?>)
            job.workspace.cluster().resourceManager().getResourceScheduler();
    var attempt = job.run.job().application().getCurrentAppAttempt().getAppAttemptId();
    var request =
        ResourceRequest.newInstance(
            Priority.newInstance(20), "*", Resource.newInstance(1024, 1), containers);
    request.setNodeLabelExpression("");
    scheduler
        .getApplicationAttempt(attempt)
        .updateResourceRequests(new ArrayList<>(List.of(request)));
  }
}
