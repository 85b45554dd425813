package io.splitwarden.bench.planning;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** How long a map phase takes if each task, largest first, gets the next free slot. */
final class Makespan {
  static final String ASSUMPTIONS = "2 s to start a map, 5 ms to open a split, 16 MiB a second";

  private static final double START_SECONDS = 2;
  private static final double OPEN_SECONDS = 0.005;
  private static final double BYTES_PER_SECOND = 16 << 20;

  private Makespan() {}

  record Task(long bytes, int splits) {
    double seconds() {
      return START_SECONDS + splits * OPEN_SECONDS + (double) bytes / BYTES_PER_SECOND;
    }
  }

  static double seconds(List<Task> tasks, int slots) {
    PriorityQueue<Double> freeAt = new PriorityQueue<>(Collections.nCopies(slots, 0.0));
    tasks.stream()
        .sorted(Comparator.comparingLong(Task::bytes).reversed())
        .forEachOrdered(task -> freeAt.add(freeAt.remove() + task.seconds()));
    return Collections.max(freeAt);
  }
}
