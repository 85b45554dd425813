package io.splitwarden.ledger;

import java.util.ArrayList;
import java.util.List;

/** What must hold in any ledger, besides that its columns add up. */
final class Invariants {
  private Invariants() {}

  static List<Difference> broken(ContainersRecord record, TaskKind kind) {
    ContainerCounts counts = record.counts(kind);
    List<Difference> broken = new ArrayList<>();
    add(
        broken,
        kind,
        "requested",
        counts.askedBeyondNeed,
        "a heartbeat asked for more containers than tasks were waiting");
    add(
        broken,
        kind,
        "granted",
        counts.granted - counts.used - counts.released - counts.idle,
        "granted containers that were not used, released or idle");
    if (record.succeeded()) {
      long neverRan = counts.planned - counts.attempts.recovered - counts.launched;
      // Tasks that fail before they start can be tolerated, but each has been retried or cancelled.
      add(
          broken,
          kind,
          "launched",
          -Math.max(0, neverRan - counts.attempts.cancelled - counts.attempts.unlaunched),
          "the job succeeded without running every task");
    }
    if (kind == TaskKind.MAP) {
      checkCap(broken, record);
    }
    return broken;
  }

  private static void checkCap(List<Difference> broken, ContainersRecord record) {
    ContainerCounts maps = record.maps;
    int limit = record.runningMapLimit;
    if (limit > 0) {
      add(
          broken,
          TaskKind.MAP,
          "launched",
          Math.max(0, maps.peakContainers - limit),
          "more containers ran at once than the limit of " + limit);
    }
    if (record.reuse != null) {
      long beyond = maps.used - limit - record.reuse.ended();
      add(
          broken,
          TaskKind.MAP,
          "granted",
          Math.max(0, beyond),
          "containers beyond the cap of " + limit + " that replaced no retired or lost one");
    }
  }

  private static void add(
      List<Difference> broken, TaskKind kind, String column, long count, String text) {
    if (count != 0) {
      broken.add(Difference.of(kind, column, count, Difference.UNEXPLAINED, text));
    }
  }
}
