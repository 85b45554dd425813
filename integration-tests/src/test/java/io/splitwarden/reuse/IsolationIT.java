package io.splitwarden.reuse;

import static com.example.reuse.Deed.NOTHING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.reuse.Deed;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.reuse.Probe.Report;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** No task sees what an earlier one left, and a JVM is replaced only when it has to be. */
@Execution(CONCURRENT)
class IsolationIT {
  @Test
  void whatCanBeUndoneIsUndoneInOneJvm() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-undone");
    Client client = workspace.client().agent().cap(1);
    Probe probe = Probe.start(workspace, client, 1, NOTHING, NOTHING, NOTHING, NOTHING);

    assertThat(probe.reports().stream().map(Report::jvm).distinct()).hasSize(1);
    assertThat(probe.run().job().containersGranted()).as("AM, map and reduce").isEqualTo(3);
  }

  @Test
  void whatCannotBeUndoneGetsAFreshJvmInTheSameContainer() throws Exception {
    eachGetsAFreshJvm(Deed.PUT_PROPERTY, Deed.LEAVE_THREAD, Deed.SET_URL_FACTORY, NOTHING);
  }

  @Test
  @Tag("long")
  void everyOtherSetterGetsAFreshJvmToo() throws Exception {
    eachGetsAFreshJvm(
        Deed.SET_PROPERTY,
        Deed.SET_LOCALE,
        Deed.SET_TIME_ZONE,
        Deed.SET_URL_FACTORY_BY_REFLECTION,
        Deed.ADD_TOKEN,
        Deed.READ_JVM_NAME,
        NOTHING);
  }

  @Test
  @Tag("long")
  void aThreadLeftAtWorkFinishesInWarmAndFreshJvms() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-late-work");
    Client client = workspace.client().agent().cap(1);

    Probe.start(workspace, client, 0, Deed.WRITE_LATER, Deed.ESCAPE, Deed.WRITE_LATER, NOTHING)
        .reports();

    assertThat(workspace.fs().exists(workspace.path("gate-0"))).as("warm").isTrue();
    assertThat(workspace.fs().exists(workspace.path("gate-2"))).as("fresh").isTrue();
  }

  @Test
  @Tag("long")
  void aProcessLeftRunningEndsItsContainer() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-process");
    Client client = workspace.client().agent().cap(1);
    Probe probe = Probe.start(workspace, client, 0, NOTHING, Deed.LEAVE_PROCESS, NOTHING);

    List<String> containers = probe.reports().stream().map(Report::container).toList();
    assertThat(containers.get(1)).isEqualTo(containers.get(0)).isNotEqualTo(containers.get(2));
    assertThat(probe.ledger().toString()).contains("left the process sleep running");
  }

  @Test
  @Tag("long")
  void aTaskThatReadsItsContainersIdIsTheLastInIt() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-container-id");
    Client client = workspace.client().agent().cap(1);
    Probe probe = Probe.start(workspace, client, 0, NOTHING, Deed.READ_CONTAINER_NAME, NOTHING);

    List<String> containers = probe.reports().stream().map(Report::container).toList();
    assertThat(containers.get(1)).isEqualTo(containers.get(0)).isNotEqualTo(containers.get(2));
    assertThat(probe.ledger().toString()).contains("ContainerName reads CONTAINER_ID");
  }

  @Test
  @Tag("long")
  void aJobWhoseClassesEscapeItsLoaderRunsInFreshJvms() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-escape");
    Client client = workspace.client().agent().cap(1).define("mapreduce.map.maxattempts", 1);
    Probe probe = Probe.start(workspace, client, 0, Deed.ESCAPE, Deed.ESCAPE, NOTHING);

    assertThat(probe.reports()).extracting(Report::jvm).doesNotHaveDuplicates();
    assertThat(probe.ledger().toString()).contains("was loaded outside a task's loader");
  }

  /** With the plugin in the AM alone, which has to bring the jar to the tasks itself. */
  private static void eachGetsAFreshJvm(Deed... deeds) throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-unclean");
    Client client = workspace.client().agentInAm().cap(1);
    Probe probe = Probe.start(workspace, client, 0, deeds);

    List<Report> reports = probe.reports();
    assertThat(reports).extracting(Report::jvm).doesNotHaveDuplicates();
    assertThat(reports.stream().map(Report::container).distinct()).hasSize(1);
    assertThat(probe.run().job().amLog()).doesNotContain("Started again in a fresh JVM");
  }
}
