package io.splitwarden.ledger;

import io.splitwarden.text.Plain;
import java.util.Map;

/** Counts what happens to warm containers, keeping a bounded number of reasons. */
public final class WarmTally {
  static final int REASONS_KEPT = 20;
  private static final int REASON_LENGTH = 300;
  private static final String OTHER_REASONS = "other reasons";

  private final WarmCounts counts = new WarmCounts();

  public synchronized void handedOver() {
    counts.handedOver++;
  }

  public synchronized void retired(String reason) {
    count(counts.retired, reason);
  }

  public synchronized void lost(String reason) {
    count(counts.lost, reason);
  }

  public synchronized void freshJvm(String reason) {
    count(counts.freshJvms, reason);
  }

  public synchronized void restartedTask(String reason) {
    count(counts.restartedTasks, reason);
  }

  /** A copy of the counts so far. */
  public synchronized WarmCounts describe() {
    WarmCounts copy = new WarmCounts();
    copy.handedOver = counts.handedOver;
    copy.retired.putAll(counts.retired);
    copy.lost.putAll(counts.lost);
    copy.freshJvms.putAll(counts.freshJvms);
    copy.restartedTasks.putAll(counts.restartedTasks);
    return copy;
  }

  private static void count(Map<String, Long> byReason, String reason) {
    String kept = Plain.shortened(reason, REASON_LENGTH);
    boolean hasRoom = byReason.size() < REASONS_KEPT || byReason.containsKey(kept);
    byReason.merge(hasRoom ? kept : OTHER_REASONS, 1L, Long::sum);
  }
}
