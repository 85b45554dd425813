package io.splitwarden.report;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ledger.ContainersRecord;
import org.jspecify.annotations.Nullable;

/** What the policy saved, and what it would have saved. Field names are JSON names. */
final class Savings {
  /** Splits less the map containers that YARN granted, in merged and reused jobs that succeeded. */
  long measuredContainersAvoided;

  /** The same by the plan, for such jobs without a ledger. */
  long estimatedContainersAvoided;

  /** Both counts at the average start-up. Stock's time for these jobs was never measured. */
  @Nullable Long estimatedStartupMillisAvoided;

  /** What the limits would have avoided in jobs that log mode left alone. */
  long estimatedContainersAvoidable;

  @Nullable Long estimatedStartupMillisAvoidable;

  /** The average over map containers that ran a single task. */
  @Nullable Long measuredStartupMillisPerContainer;

  private transient long coldContainers;
  private transient long coldStartupMillis;

  void add(Job job) {
    for (ContainersRecord ledger : job.ledgers) {
      if (ledger.reuse == null && !ledger.uber) {
        coldContainers += ledger.maps.launched;
        coldStartupMillis += ledger.maps.startupMillis;
      }
    }
    if (job.reachedYarn()) {
      addAvoided(job);
      addAvoidable(job);
    }
  }

  private void addAvoided(Job job) {
    if (!job.action().equals("merge") && !job.action().equals("reuse")) {
      return;
    }
    ContainersRecord last = job.lastLedger();
    if (last == null) {
      estimatedContainersAvoided += Math.max(0, job.mapsBefore() - job.plannedContainers());
    } else if (last.succeeded()) {
      long granted = job.measured(ledger -> ledger.maps.granted);
      measuredContainersAvoided += Math.max(0, job.mapsBefore() - granted);
    }
  }

  private void addAvoidable(Job job) {
    PlanRecord.WouldHave would = job.plan == null || job.ranInAm() ? null : job.plan.wouldHave;
    if (would != null && job.action().equals("none") && !would.action.equals("reject")) {
      long left = Job.containersFor(would.action, would.maps, would.cap);
      estimatedContainersAvoidable += Math.max(0, job.mapsBefore() - left);
    }
  }

  void finish() {
    measuredStartupMillisPerContainer = startupOf(1);
    estimatedStartupMillisAvoided =
        startupOf(measuredContainersAvoided + estimatedContainersAvoided);
    estimatedStartupMillisAvoidable = startupOf(estimatedContainersAvoidable);
  }

  /** Null if no start-up was measured. */
  @Nullable Long startupOf(long containers) {
    return coldContainers <= 0
        ? null
        : Long.valueOf(Math.round((double) containers * coldStartupMillis / coldContainers));
  }
}
