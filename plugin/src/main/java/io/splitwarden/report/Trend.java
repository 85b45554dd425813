package io.splitwarden.report;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** Figures over time, by the hour, day or week (UTC), whichever gives a readable number of bars. */
final class Trend {
  private static final long HOUR = TimeUnit.HOURS.toMillis(1);
  private static final long DAY = TimeUnit.DAYS.toMillis(1);
  private static final long WEEK = 7 * DAY;
  private static final long FIRST_MONDAY = 4 * DAY;
  private static final int MAX_PERIODS = 520;

  private final TreeMap<Long, Figures> byHour = new TreeMap<>();

  void add(long epochMillis, Figures job) {
    byHour.computeIfAbsent(startOf(epochMillis, HOUR), any -> new Figures("")).add(job);
  }

  long periodMillis() {
    long span = byHour.isEmpty() ? 0 : byHour.lastKey() - byHour.firstKey();
    return span < 3 * DAY ? HOUR : span < 180 * DAY ? DAY : WEEK;
  }

  /** The latest periods that had jobs, in order, each named by its start. */
  List<Figures> periods() {
    long length = periodMillis();
    Map<Long, Figures> periods = new TreeMap<>();
    byHour.forEach(
        (hour, figures) ->
            periods
                .computeIfAbsent(
                    startOf(hour, length), at -> new Figures(Instant.ofEpochMilli(at).toString()))
                .add(figures));
    List<Figures> all = new ArrayList<>(periods.values());
    return all.subList(Math.max(0, all.size() - MAX_PERIODS), all.size());
  }

  private static long startOf(long epochMillis, long length) {
    return epochMillis - Math.floorMod(epochMillis - FIRST_MONDAY, length);
  }
}
