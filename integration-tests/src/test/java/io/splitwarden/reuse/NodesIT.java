package io.splitwarden.reuse;

import static com.example.reuse.Deed.AWAIT_GATE;
import static com.example.reuse.Deed.NOTHING;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.jobs.WordCount;
import io.splitwarden.harness.Await;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.NodeId;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;
import org.apache.hadoop.yarn.server.resourcemanager.rmnode.RMNodeEvent;
import org.apache.hadoop.yarn.server.resourcemanager.rmnode.RMNodeEventType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Warm containers on a cluster of two nodes. */
@Tag("long")
@Isolated
class NodesIT {
  private static final Pattern FINISHED_TASK = Pattern.compile("Done acknowledg.*_m_(\\d+)_0");

  @Test
  void aContainerRunsItsOwnNodesMapsFirst() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-locality");
    for (int task = 0; task < 6; task++) {
      // Hadoop numbers tasks by falling size.
      workspace.writeOn(task % 2, "in/" + task, "word ".repeat(10 - task));
    }
    ClientRun run =
        workspace
            .client()
            .agent()
            .cap(1)
            .define("splitwarden.job.mergeable", false)
            .run(WordCount.class, workspace.path("in"), workspace.path("out"))
            .succeeded();

    List<Integer> nodeOfEachTask =
        FINISHED_TASK
            .matcher(run.job().amLog())
            .results()
            .map(task -> Integer.parseInt(task.group(1)) % 2)
            .toList();
    assertThat(nodeOfEachTask).isIn(List.of(0, 0, 0, 1, 1, 1), List.of(1, 1, 1, 0, 0, 0));
    assertThat(run.job().counter(JobCounter.DATA_LOCAL_MAPS)).isEqualTo(3);
  }

  /** A map needs a whole node, so the AM's is not the one that is lost. */
  @Test
  void theMapsOfALostNodeRunAgain() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-lost-node");
    ResourceManager manager = workspace.cluster().resourceManager();
    long nodeMb = manager.getResourceScheduler().getClusterResource().getMemorySize() / 2;
    Client client =
        workspace
            .client()
            .agent()
            .cap(1)
            .define("mapreduce.map.memory.mb", nodeMb)
            .define("mapreduce.map.java.opts", "-Xmx256m");
    Probe probe = Probe.start(workspace, client, 1, NOTHING, AWAIT_GATE, NOTHING);
    ContainerId container = ContainerId.fromString(probe.awaitPrinted("waiting").getKey());

    // The node is told to resync at its next heartbeat, and comes back.
    expireNodeOf(container, manager);
    Await.until("the task to wait again", () -> probe.printed("waiting").count() == 2);
    probe.openGate();

    assertThat(probe.reports()).extracting(it -> it.attempt().getId()).containsExactly(1, 1, 0);
    assertThat(probe.run().job().counter(JobCounter.NUM_FAILED_MAPS)).isZero();
    probe.assertCompareExplainsEverything();
  }

  private static void expireNodeOf(ContainerId container, ResourceManager manager) {
    NodeId node = manager.getResourceScheduler().getRMContainer(container).getAllocatedNode();
    manager
        .getRMContext()
        .getDispatcher()
        .getEventHandler()
        .handle(new RMNodeEvent(node, RMNodeEventType.EXPIRE));
  }
}
