package io.splitwarden.reuse;

import static com.example.reuse.Deed.AWAIT_GATE;
import static com.example.reuse.Deed.NOTHING;
import static com.example.reuse.Deed.SLEEP_A_SECOND;
import static com.example.reuse.Deed.STALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import io.splitwarden.harness.Await;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.reuse.Probe.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CapacityScheduler;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** What YARN, the AM or a user does to a warm container ends as it does on stock Hadoop. */
@Tag("long")
@Execution(CONCURRENT)
class InterruptionsIT {
  @Test
  void aKilledAttemptTakesNoOtherWithIt() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-kill");
    Probe probe = Probe.start(workspace, capped(workspace, 1), 1, NOTHING, STALL, NOTHING);

    probe.run().job().handle().killTask(probe.awaitPrinted("stalled").getValue());

    assertAttempts(probe, 0, 1, 0, 1, 0);
  }

  @Test
  void killingAFinishedAttemptSparesTheTaskThatNowHasItsContainer() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-late-kill");
    Probe probe = Probe.start(workspace, capped(workspace, 1), 1, NOTHING, AWAIT_GATE, NOTHING);
    probe.awaitPrinted("waiting");

    TaskAttemptID finished = probe.awaitPrinted("stdout of").getValue();
    probe.run().job().handle().killTask(finished);
    Await.until("a new attempt", () -> probe.run().job().amLog().contains("_m_000000_1"));
    probe.openGate();

    assertAttempts(probe, 0, 1, 1, 0, 0);
  }

  @Test
  void aKilledContainerFailsOnlyItsRunningAttempt() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-kill-container");
    Probe probe = Probe.start(workspace, capped(workspace, 1), 0, NOTHING, STALL, NOTHING);

    killProcessesOf(probe.awaitPrinted("stalled").getKey());

    assertAttempts(probe, 1, 0, 0, 1, 0);
  }

  @Test
  void aPreemptedContainerCostsNoAttempt() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-preempt");
    Probe probe = Probe.start(workspace, capped(workspace, 1), 0, NOTHING, STALL, NOTHING);
    ContainerId container = ContainerId.fromString(probe.awaitPrinted("stalled").getKey());

    var scheduler =
        (CapacityScheduler) workspace.cluster().resourceManager().getResourceScheduler();
    scheduler.markContainerForKillable(scheduler.getRMContainer(container));

    assertAttempts(probe, 0, 1, 0, 1, 0);
  }

  @Test
  void speculationOvertakesAStalledTask() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-speculation");
    Client client = capped(workspace, 2).define("mapreduce.map.speculative", true);
    Probe probe = Probe.start(workspace, client, 0, NOTHING, NOTHING, STALL, NOTHING);

    assertThat(probe.reports().get(2).attempt().getId()).isOne();
    assertThat(probe.run().job().counter(JobCounter.NUM_FAILED_MAPS)).isZero();
    probe.assertCompareExplainsEverything();
  }

  @Test
  void aMapWhoseOutputCannotBeFetchedRunsAgain() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-fetch");
    Client client =
        capped(workspace, 1)
            .define("mapreduce.job.reduce.slowstart.completedmaps", 1)
            .define("mapreduce.reduce.shuffle.maxfetchfailures", 1)
            .define("mapreduce.reduce.shuffle.max-fetch-failures-notifications", 1);
    Probe probe = Probe.start(workspace, client, 1, NOTHING, NOTHING, AWAIT_GATE);
    String container = probe.awaitPrinted("waiting").getKey();

    deleteMapOutput(probe, container, probe.awaitPrinted("stdout of").getValue());
    probe.openGate();

    assertThat(probe.reports().get(0).attempt().getId()).isPositive();
    assertThat(probe.run().job().amLog()).contains("Too many fetch-failures");
    probe.assertCompareExplainsEverything();
  }

  @Test
  void aNewAmRecoversFinishedTasksAndReusesAgain() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-am-restart");
    Client client =
        capped(workspace, 1)
            .define("yarn.app.mapreduce.am.history.max-unflushed-events", 0)
            .define("yarn.app.mapreduce.am.history.complete-event-flush-timeout", 1);
    Probe probe = Probe.start(workspace, client, 1, NOTHING, SLEEP_A_SECOND, AWAIT_GATE, NOTHING);
    probe.awaitPrinted("waiting");

    killProcessesOf(probe.run().job().containerLogFolders().keySet().iterator().next());
    Await.until("the second AM's map", () -> probe.printed("waiting").count() == 2);
    probe.openGate();

    List<Report> reports = probe.reports();
    assertThat(reports.get(0).attempt().getId()).isZero();
    assertThat(reports.get(2).attempt().getId()).isEqualTo(1000);
    assertThat(reports.get(3).jvm()).isEqualTo(reports.get(2).jvm());
  }

  @Test
  void anOldContainerGoesBackToYarn() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-age");
    Client client =
        capped(workspace, 1)
            .define("yarn.app.mapreduce.am.command-opts", "-Dsplitwarden.reuse.max-age=1");
    Probe probe = Probe.start(workspace, client, 0, SLEEP_A_SECOND, NOTHING);

    assertThat(probe.reports()).extracting(Report::container).doesNotHaveDuplicates();
    assertThat(probe.ledger().toString()).contains("age limit");
    assertAttempts(probe, 0, 0, 0, 0);
  }

  private static Client capped(Workspace workspace, int cap) {
    return workspace.client().agent().cap(cap);
  }

  /** Checks the numbers of failed and killed attempts, and the attempt of each task's success. */
  private static void assertAttempts(Probe probe, long failed, long killed, Integer... winners)
      throws Exception {
    assertThat(probe.reports()).extracting(it -> it.attempt().getId()).containsExactly(winners);
    assertThat(probe.run().job().counter(JobCounter.NUM_FAILED_MAPS)).isEqualTo(failed);
    assertThat(probe.run().job().counter(JobCounter.NUM_KILLED_MAPS)).isEqualTo(killed);
    probe.assertCompareExplainsEverything();
  }

  /** Shells come before their children, so none lives to start another JVM. */
  private static void killProcessesOf(String container) {
    ProcessHandle.current()
        .descendants()
        .filter(process -> process.info().commandLine().orElse("").contains("container.log.dir"))
        .filter(process -> process.info().commandLine().orElse("").contains(container))
        .forEach(ProcessHandle::destroyForcibly);
  }

  private static void deleteMapOutput(Probe probe, String container, TaskAttemptID attempt)
      throws IOException, InterruptedException {
    Path node = probe.run().job().containerLogFolders().get(container).resolve("../../..");
    Path output =
        node.resolve("local/usercache/alice/appcache/" + probe.run().job().applicationId())
            .resolve("output/" + attempt);
    try (Stream<Path> files = Files.list(output)) {
      for (Path file : files.toList()) {
        Files.delete(file);
      }
    }
  }
}
