package io.splitwarden.command;

import java.util.Locale;

/** Spans of time for people. */
public final class Durations {
  private Durations() {}

  /** As in "2.1 s", "14.5 min" or "1,250.0 h". */
  public static String format(long millis) {
    double seconds = millis / 1000.0;
    if (seconds < 120) {
      return String.format(Locale.ROOT, "%.1f s", seconds);
    }
    return seconds < 7200
        ? String.format(Locale.ROOT, "%.1f min", seconds / 60)
        : String.format(Locale.ROOT, "%,.1f h", seconds / 3600);
  }
}
