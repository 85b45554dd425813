package io.splitwarden.am;

import io.splitwarden.ledger.Ledger;
import io.splitwarden.ledger.WarmTally;
import io.splitwarden.reuse.ReuseListener;
import org.apache.hadoop.yarn.api.records.ContainerId;

/** Books what happens to warm containers. */
final class WarmEvents implements ReuseListener {
  private final Ledger ledger;
  private final WarmTally tally;

  WarmEvents(Ledger ledger, WarmTally tally) {
    this.ledger = ledger;
    this.tally = tally;
  }

  @Override
  public void taskHandedOver(String containerId, String attemptId) {
    tally.handedOver();
  }

  @Override
  public void containerRetired(String containerId, String reason) {
    tally.retired(reason);
    vacate(containerId);
  }

  @Override
  public void containerLost(String containerId, String reason) {
    tally.lost(reason);
    vacate(containerId);
  }

  @Override
  public void jvmReplaced(String containerId, String reason) {
    tally.freshJvm(reason);
  }

  @Override
  public void taskRerun(String attemptId, String reason) {
    tally.restartedTask(reason);
  }

  private void vacate(String containerId) {
    ledger.vacated(ContainerId.fromString(containerId).getContainerId());
  }
}
