package io.splitwarden.am;

/**
 * Notices a capped job that stands still. Maps that wait for each other either report progress and
 * hang for ever, or time out and fail with no word about the cap.
 */
final class StallWatch {
  private static final long LONGEST_PATIENCE_MILLIS = 300_000;

  private final long patienceMillis;
  private float progress = -1;
  private long movedAt;
  private boolean reported;

  /** Speaks up before the tasks time out; a timeout of 0 means that they never do. */
  StallWatch(long taskTimeoutMillis) {
    long halfTimeout = taskTimeoutMillis / 2;
    patienceMillis =
        halfTimeout > 0 ? Math.min(halfTimeout, LONGEST_PATIENCE_MILLIS) : LONGEST_PATIENCE_MILLIS;
  }

  /** Returns true once for each stall, when it has lasted long enough. */
  boolean stalled(float jobProgress, boolean mapsHeldBack, long nowMillis) {
    if (!mapsHeldBack || jobProgress != progress) {
      progress = jobProgress;
      movedAt = nowMillis;
      reported = false;
    }
    if (reported || nowMillis - movedAt < patienceMillis) {
      return false;
    }
    reported = true;
    return true;
  }

  long patienceSeconds() {
    return patienceMillis / 1000;
  }
}
