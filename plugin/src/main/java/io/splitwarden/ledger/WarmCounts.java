package io.splitwarden.ledger;

import java.util.Map;
import java.util.TreeMap;

/** What happened to warm containers; each table counts by reason. */
public final class WarmCounts {
  public long handedOver;
  public Map<String, Long> retired = new TreeMap<>();
  public Map<String, Long> lost = new TreeMap<>();
  public Map<String, Long> freshJvms = new TreeMap<>();
  public Map<String, Long> restartedTasks = new TreeMap<>();

  /** Containers that ended before the job did, each of which may need a replacement. */
  public long ended() {
    return sum(retired) + sum(lost);
  }

  private static long sum(Map<String, Long> byReason) {
    return byReason.values().stream().mapToLong(Long::longValue).sum();
  }
}
