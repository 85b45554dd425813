package io.splitwarden.ledger;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** Follows the task attempts of one kind; it remembers only those that have not ended. */
final class Attempts {
  private static final long NEVER = -1;

  private final BitSet scheduledTasks = new BitSet();
  private final BitSet tasksThatLastFailed = new BitSet();
  private final Set<AttemptKey> waiting = new HashSet<>();
  private final Map<AttemptKey, Assignment> assigned = new HashMap<>();
  private long recovered;
  private long first;
  private long retries;
  private long speculative;
  private long reruns;
  private long cancelled;
  private long assignments;
  private long launched;
  private long startupMillis;

  void recovered(int task) {
    scheduledTasks.set(task);
    recovered++;
  }

  /** Returns whether this is the task's first attempt; its number does not tell after a restart. */
  boolean wanted(AttemptKey key, boolean isSpeculative) {
    waiting.add(key);
    if (!scheduledTasks.get(key.task())) {
      scheduledTasks.set(key.task());
      first++;
      return true;
    }
    if (isSpeculative) {
      speculative++;
    } else if (tasksThatLastFailed.get(key.task())) {
      retries++;
    } else {
      reruns++;
    }
    return false;
  }

  /** Returns false for an attempt that has stopped waiting, whose container goes back unused. */
  boolean assigned(AttemptKey key, long now) {
    if (!waiting.remove(key)) {
      return false;
    }
    assignments++;
    assigned.put(key, new Assignment(now));
    return true;
  }

  /** Returns false for an attempt of an earlier AM, whose history is only being replayed. */
  boolean launched(AttemptKey key, long now) {
    Assignment assignment = assigned.get(key);
    if (assignment == null || assignment.launchedAt != NEVER) {
      return false;
    }
    assignment.launchedAt = now;
    launched++;
    return true;
  }

  void fetched(AttemptKey key, long now) {
    Assignment assignment = assigned.get(key);
    if (assignment != null && assignment.startingSince != NEVER) {
      startupMillis += now - assignment.startingSince;
      assignment.startingSince = NEVER;
    }
  }

  /** Returns how long the attempt ran, if it did. */
  OptionalLong ended(AttemptKey key, boolean failed, long now) {
    tasksThatLastFailed.set(key.task(), failed);
    if (waiting.remove(key)) {
      cancelled++;
    }
    Assignment assignment = assigned.remove(key);
    return assignment == null || assignment.launchedAt == NEVER
        ? OptionalLong.empty()
        : OptionalLong.of(now - assignment.launchedAt);
  }

  long waiting() {
    return waiting.size();
  }

  /** The most requests that the allocator can rightly have open; it hears of a kill after us. */
  long neverAssigned() {
    return waiting.size() + cancelled;
  }

  Set<AttemptKey> running() {
    return new HashSet<>(assigned.keySet());
  }

  void describe(ContainerCounts counts) {
    counts.launched = launched;
    counts.startupMillis = startupMillis;
    counts.attempts.recovered = recovered;
    counts.attempts.first = first;
    counts.attempts.retries = retries;
    counts.attempts.speculative = speculative;
    counts.attempts.reruns = reruns;
    counts.attempts.cancelled = cancelled;
    counts.attempts.waiting = waiting.size();
    counts.attempts.unlaunched = assignments - launched;
  }

  private static final class Assignment {
    long startingSince;
    long launchedAt = NEVER;

    Assignment(long now) {
      startingSince = now;
    }
  }
}
