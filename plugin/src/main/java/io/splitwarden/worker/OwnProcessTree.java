package io.splitwarden.worker;

import java.util.Optional;
import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;

/**
 * A task's CPU and memory counters, from this JVM's own status. Hadoop's tree reads the status of
 * every process on the node, three times a task.
 */
final class OwnProcessTree extends ResourceCalculatorProcessTree {
  private Optional<ProcessStatus> status = Optional.empty();

  OwnProcessTree() {
    super("self");
  }

  @Override
  public void updateProcessTree() {
    status = ProcessStatus.ofThisJvm();
  }

  @Override
  public long getCumulativeCpuTime() {
    return status.map(ProcessStatus::cpuMillis).orElse((long) UNAVAILABLE);
  }

  @Override
  public long getRssMemorySize(int olderThanAge) {
    return status.map(ProcessStatus::residentBytes).orElse((long) UNAVAILABLE);
  }

  @Override
  public long getVirtualMemorySize(int olderThanAge) {
    return status.map(ProcessStatus::virtualBytes).orElse((long) UNAVAILABLE);
  }

  @Override
  public String getProcessTreeDump() {
    return "this JVM";
  }

  @Override
  public boolean checkPidPgrpidForMatch() {
    return true;
  }
}
