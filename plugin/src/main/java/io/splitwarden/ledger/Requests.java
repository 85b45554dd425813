package io.splitwarden.ledger;

import java.util.HashMap;
import java.util.Map;

/**
 * Turns the counts on the wire into a number of requests. An ask states the total that is still
 * wanted at a priority, so only a rise is a new request, and a grant lowers the total by one.
 */
final class Requests {
  private final Map<Integer, Integer> openByPriority = new HashMap<>();
  private long requested;
  private long withdrawn;
  private long overGranted;

  void asked(int priority, int total) {
    int rise = total - openByPriority.getOrDefault(priority, 0);
    requested += Math.max(0, rise);
    withdrawn += Math.max(0, -rise);
    openByPriority.put(priority, total);
  }

  void granted(int priority) {
    int open = openByPriority.getOrDefault(priority, 0);
    if (open > 0) {
      openByPriority.put(priority, open - 1);
    } else {
      overGranted++;
    }
  }

  long open() {
    return openByPriority.values().stream().mapToLong(Integer::longValue).sum();
  }

  /** Fills in the requests; the counts of containers must be there already. */
  void describe(ContainerCounts counts) {
    // YARN takes a repeated total for a new request. If the extra container found a waiting task,
    // it filled that task's request, which the AM then withdrew or never had to send.
    long putToUse = Math.max(0, overGranted - counts.released - counts.idle);
    long inPlaceOfWithdrawn = Math.min(putToUse, withdrawn);
    counts.requested = requested + putToUse - inPlaceOfWithdrawn;
    counts.withdrawn = withdrawn - inPlaceOfWithdrawn;
    counts.overGranted = overGranted - putToUse;
    counts.outstanding = open();
  }
}
