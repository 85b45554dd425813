package io.splitwarden.reuse;

import static com.example.reuse.Deed.EXIT_IN_USED_JVM;
import static com.example.reuse.Deed.FAIL_ONCE_UNTIDILY;
import static com.example.reuse.Deed.NOTHING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.reuse.Deed;
import com.example.reuse.NeverAborts;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.reuse.Probe.Report;
import java.util.List;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** A task that fails ends as it does on stock Hadoop. */
@Execution(CONCURRENT)
class TaskFaultsIT {
  @Test
  void aFailureThatAFreshJvmCuresCostsNoAttempt() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-cure");
    Client client = workspace.client().agent().cap(1).define("mapreduce.map.maxattempts", 1);
    Probe probe = Probe.start(workspace, client, 0, EXIT_IN_USED_JVM, EXIT_IN_USED_JVM, NOTHING);

    List<Report> reports = probe.reports();
    assertThat(reports).extracting(report -> report.attempt().getId()).containsOnly(0);
    assertThat(reports).extracting(Report::jvm).doesNotHaveDuplicates();
    assertThat(probe.run().job().containersGranted()).as("AM and map").isEqualTo(2);
  }

  @Test
  @Tag("long")
  void aSecondStartFindsNoFileOrProcessOfTheFirst() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-untidy");
    Probe probe =
        Probe.start(workspace, workspace.client().agent().cap(1), 0, FAIL_ONCE_UNTIDILY, NOTHING);

    assertThat(probe.reports()).extracting(report -> report.attempt().getId()).containsOnly(0);
    assertThat(probe.run().job().amLog()).contains("Started again in a fresh JVM");
  }

  @Test
  @Tag("long")
  void filesThatAnAbortLeavesAreNeverCommitted() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-no-abort");
    Client client =
        workspace
            .client()
            .agent()
            .cap(1)
            .define("mapreduce.map.maxattempts", 1)
            .define("mapreduce.job.outputformat.class", NeverAborts.class.getName());
    Probe probe = Probe.start(workspace, client, 0, NOTHING, FAIL_ONCE_UNTIDILY);

    assertThat(probe.reports()).extracting(it -> it.attempt().getId()).containsExactly(0, 1);
    assertThat(probe.run().job().counter(JobCounter.NUM_FAILED_MAPS)).isZero();
    probe.assertCompareExplainsEverything();
  }

  @Test
  void aTaskThatThrowsIsRetriedInAReplacement() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-throw");
    Probe probe =
        Probe.start(workspace, workspace.client().agent().cap(1), 0, NOTHING, Deed.THROW, NOTHING);

    assertThat(probe.reports())
        .extracting(report -> report.attempt().getId())
        .containsExactly(0, 1, 0);
    assertThat(probe.run().stderr()).contains("java.io.IOException: thrown on purpose");
    assertThat(probe.run().job().counter(JobCounter.NUM_FAILED_MAPS)).isOne();
    assertThat(probe.run().job().containersGranted()).as("AM, map and replacement").isEqualTo(3);
    probe.assertCompareExplainsEverything();
  }

  @Test
  @Tag("long")
  void exitsCrashesAndFullHeapsCostWhatTheyDoOnStock() throws Exception {
    endsAsOnStock("reuse-exits", 0, NOTHING, Deed.EXIT, Deed.HALT, Deed.FILL_HEAP, NOTHING);
  }

  @Test
  @Tag("long")
  void aHangCostsWhatItDoesOnStock() throws Exception {
    endsAsOnStock("reuse-hang", 30_000, NOTHING, Deed.HANG, NOTHING);
  }

  @Test
  @Tag("long")
  void aTaskOutOfAttemptsFailsTheJobWithItsOwnError() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-fatal");
    Client client = workspace.client().agent().cap(1).define("mapreduce.map.maxattempts", 1);
    Probe probe = Probe.start(workspace, client, 0, NOTHING, Deed.THROW, NOTHING);

    assertThat(probe.run().exitCode()).isOne();
    assertThat(probe.run().stderr()).contains("Job failed as tasks failed. failedMaps:1");
    assertThat(probe.run().job().containerLogs("syslog").toString()).contains("thrown on purpose");
    assertThat(workspace.read(probe.output())).doesNotContainKeys("_SUCCESS", "part-m-00001");
  }

  private static void endsAsOnStock(String name, int timeoutMillis, Deed... deeds)
      throws Exception {
    Workspace workspace = SharedCluster.workspace(name);
    Probe stock = Probe.start(workspace, client(workspace, timeoutMillis), 0, deeds);
    Probe warm = Probe.start(workspace, client(workspace, timeoutMillis).agent().cap(2), 0, deeds);

    assertThat(outcome(warm)).isEqualTo(outcome(stock));
    assertThat(warm.run().job().counter(JobCounter.NUM_FAILED_MAPS)).isEqualTo(deeds.length - 2);
    warm.assertCompareExplainsEverything();
  }

  private static Client client(Workspace workspace, int timeoutMillis) {
    return workspace
        .client()
        .define("mapreduce.map.java.opts", "-Xmx128m")
        .define("yarn.app.mapreduce.am.job.node-blacklisting.enable", false)
        .define("mapreduce.task.timeout.check-interval-ms", 1000)
        .define("mapreduce.task.timeout", timeoutMillis);
  }

  /** The attempt in which each task succeeded, and the numbers of failed and killed attempts. */
  private static List<Object> outcome(Probe probe) throws Exception {
    return List.of(
        probe.reports().stream().map(report -> report.attempt().getId()).toList(),
        probe.run().job().counter(JobCounter.NUM_FAILED_MAPS),
        probe.run().job().counter(JobCounter.NUM_KILLED_MAPS));
  }
}
