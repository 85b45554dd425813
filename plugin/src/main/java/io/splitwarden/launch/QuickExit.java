package io.splitwarden.launch;

import io.splitwarden.site.Handover;
import org.apache.hadoop.conf.Configuration;

/**
 * The ResourceManager answers an AM's farewell with "not yet" until it has stored the job's end,
 * which takes milliseconds. Stock Hadoop then sleeps a whole heartbeat while the client waits.
 */
public final class QuickExit {
  private static final int POLL_MILLIS = 100;

  private QuickExit() {}

  /** The time until the AM asks again; as on stock for a job that came without the agent. */
  public static int pollMillis(int stockMillis, Configuration conf) {
    return conf.getRaw(Handover.KEY) != null ? Math.min(stockMillis, POLL_MILLIS) : stockMillis;
  }
}
