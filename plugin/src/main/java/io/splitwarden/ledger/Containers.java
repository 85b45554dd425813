package io.splitwarden.ledger;

import java.util.HashMap;
import java.util.Map;

/** Follows the granted containers of one kind; it remembers only those that are still held. */
final class Containers {
  private final Map<Long, Held> held = new HashMap<>();

  /** The heartbeat of the grant, for each container that has had no task. */
  private final Map<Long, Long> unassigned = new HashMap<>();

  private long granted;
  private long used;
  private long released;
  private long busy;
  private long peakBusy;
  private long endedMillis;
  private long endedMbMillis;

  void granted(long container, long memoryMb, long heartbeat, long now) {
    granted++;
    held.put(container, new Held(now, (int) memoryMb));
    unassigned.put(container, heartbeat);
  }

  /** Returns whether this is the first task of a granted container. */
  boolean assigned(long container) {
    if (unassigned.remove(container) == null) {
      return false;
    }
    used++;
    Held stillHeld = held.get(container);
    if (stillHeld != null) {
      stillHeld.busy = true;
      peakBusy = Math.max(peakBusy, ++busy);
    }
    return true;
  }

  /** The container will go back without a task, though perhaps only when the job ends. */
  void forfeited(long container) {
    if (unassigned.remove(container) != null) {
      released++;
    }
  }

  void released(long container, long now) {
    forfeited(container);
    ended(container, now);
  }

  /** The container gets no more tasks, though YARN may hold it a moment longer. */
  void vacated(long container) {
    Held one = held.get(container);
    if (one != null && one.busy) {
      one.busy = false;
      busy--;
    }
  }

  void ended(long container, long now) {
    vacated(container);
    Held one = held.remove(container);
    if (one != null) {
      endedMillis += now - one.since;
      endedMbMillis += (now - one.since) * one.memoryMb;
    }
  }

  long busy() {
    return busy;
  }

  /** Unused containers granted from heartbeat {@code releasedFrom} on count as released. */
  void describe(ContainerCounts counts, long releasedFrom, long now) {
    long lastMinute = unassigned.values().stream().filter(beat -> beat >= releasedFrom).count();
    counts.granted = granted;
    counts.used = used;
    counts.released = released + lastMinute;
    counts.idle = unassigned.size() - lastMinute;
    counts.peakContainers = peakBusy;
    counts.containerMillis = endedMillis;
    counts.memoryMbMillis = endedMbMillis;
    for (Held one : held.values()) {
      counts.containerMillis += now - one.since;
      counts.memoryMbMillis += (now - one.since) * one.memoryMb;
    }
  }

  private static final class Held {
    final long since;
    final int memoryMb;
    boolean busy;

    Held(long since, int memoryMb) {
      this.since = since;
      this.memoryMb = memoryMb;
    }
  }
}
