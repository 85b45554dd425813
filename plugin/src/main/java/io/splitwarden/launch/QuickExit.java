package io.splitwarden.launch;

import io.splitwarden.ladder.Action;
import io.splitwarden.site.Handover;
import org.apache.hadoop.conf.Configuration;

/**
 * The ResourceManager answers an AM's farewell with "not yet" until it has stored the job's end,
 * which takes milliseconds. Stock Hadoop then sleeps a whole heartbeat while the client waits.
 */
public final class QuickExit {
  private static final int POLL_MILLIS = 100;

  private QuickExit() {}

  /** The time until the AM asks again; shorter only for a job that the client replanned. */
  public static int pollMillis(int stockMillis, Configuration conf) {
    boolean replanned =
        Handover.readAny(conf)
            .filter(handover -> !Action.NONE.label().equals(handover.action))
            .isPresent();
    return replanned ? Math.min(stockMillis, POLL_MILLIS) : stockMillis;
  }
}
