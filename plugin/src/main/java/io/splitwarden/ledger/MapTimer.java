package io.splitwarden.ledger;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;

/** Keeps the size of each map and the run time of its successful attempt. */
final class MapTimer {
  private static final int SLOWEST_KEPT = 20;
  private static final long UNFINISHED = -1;

  private final long[] bytes;
  private final long[] millis;

  MapTimer(long[] splitLengths) {
    // A negative length means that the input format does not know it.
    bytes = Arrays.stream(splitLengths).map(length -> Math.max(0, length)).toArray();
    millis = new long[bytes.length];
    Arrays.fill(millis, UNFINISHED);
  }

  void succeeded(int task, long runMillis) {
    millis[task] = runMillis;
  }

  MapTimes describe() {
    Map<Long, MapTimes.SizeClass> classes = new TreeMap<>();
    Comparator<Integer> fastestFirst =
        Comparator.<Integer>comparingLong(task -> millis[task])
            .thenComparing(Comparator.reverseOrder());
    PriorityQueue<Integer> slowest = new PriorityQueue<>(fastestFirst);
    for (int task = 0; task < bytes.length; task++) {
      if (millis[task] != UNFINISHED) {
        addTo(classes, task);
        slowest.add(task);
        if (slowest.size() > SLOWEST_KEPT) {
          slowest.remove();
        }
      }
    }
    MapTimes times = new MapTimes();
    times.bySize.addAll(classes.values());
    while (!slowest.isEmpty()) {
      times.slowest.add(0, timed(slowest.remove()));
    }
    return times;
  }

  private void addTo(Map<Long, MapTimes.SizeClass> classes, int task) {
    long from = Long.highestOneBit(bytes[task]);
    MapTimes.SizeClass sizeClass = classes.computeIfAbsent(from, key -> new MapTimes.SizeClass());
    sizeClass.fromBytes = from;
    sizeClass.maps++;
    sizeClass.bytes += Math.min(bytes[task], Long.MAX_VALUE - sizeClass.bytes);
    sizeClass.millis += millis[task];
  }

  private MapTimes.TimedMap timed(int task) {
    MapTimes.TimedMap map = new MapTimes.TimedMap();
    map.task = task;
    map.bytes = bytes[task];
    map.millis = millis[task];
    return map;
  }
}
