package io.splitwarden.reuse;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateRequest;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.PreemptionContainer;
import org.apache.hadoop.yarn.api.records.PreemptionMessage;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** Tells the warm containers what the AM's own heartbeats learn. It never makes a call itself. */
final class Heartbeats {
  private final Pool pool;
  private final StandingAsks asks = new StandingAsks();

  Heartbeats(Pool pool) {
    this.pool = pool;
  }

  AllocateResponse allocate(ApplicationMasterProtocol scheduler, AllocateRequest request)
      throws YarnException, IOException {
    for (ContainerId released : request.getReleaseList()) {
      pool.find(released).ifPresent(held -> held.ended("the AM released it", false));
    }
    request.setAskList(asks.withoutRepeats(request.getAskList()));
    AllocateResponse response;
    try {
      response = scheduler.allocate(request);
    } catch (YarnException | IOException | RuntimeException e) {
      asks.forget();
      throw e;
    }
    asks.granted(response.getAllocatedContainers());
    response.getCompletedContainersStatuses().forEach(this::completed);
    response.getUpdatedNodes().forEach(this::updated);
    if (response.getPreemptionMessage() != null) {
      wantedBack(response.getPreemptionMessage());
    }
    return response;
  }

  private void completed(ContainerStatus status) {
    asks.forget();
    int exit = status.getExitStatus();
    boolean outOfMemory =
        exit == ContainerExitStatus.KILLED_EXCEEDED_PMEM
            || exit == ContainerExitStatus.KILLED_EXCEEDED_VMEM;
    boolean reuseIsToBlame =
        pool.find(status.getContainerId())
            .map(held -> held.ended(describe(exit, outOfMemory), outOfMemory))
            .orElse(false);
    if (reuseIsToBlame) {
      // The attempt then counts as killed, which costs its task nothing.
      status.setExitStatus(ContainerExitStatus.ABORTED);
    }
  }

  private static String describe(int exit, boolean outOfMemory) {
    if (outOfMemory) {
      return "it used more than its memory";
    }
    if (exit == ContainerExitStatus.PREEMPTED) {
      return "it was preempted";
    }
    return exit == ContainerExitStatus.ABORTED
        ? "YARN aborted it or lost its node"
        : "it ended with status " + exit;
  }

  private void updated(NodeReport node) {
    if (node.getNodeState().isUnusable() || node.getNodeState() == NodeState.DECOMMISSIONING) {
      for (HeldContainer held : pool.all()) {
        if (held.container.getNodeId().equals(node.getNodeId())) {
          held.life.drain("its node is " + node.getNodeState());
        }
      }
    }
  }

  private void wantedBack(PreemptionMessage message) {
    Set<PreemptionContainer> wanted = new HashSet<>();
    if (message.getStrictContract() != null) {
      wanted.addAll(message.getStrictContract().getContainers());
    }
    if (message.getContract() != null) {
      wanted.addAll(message.getContract().getContainers());
    }
    for (PreemptionContainer container : wanted) {
      pool.find(container.getId()).ifPresent(held -> held.life.drain("YARN wants it back"));
    }
  }
}
