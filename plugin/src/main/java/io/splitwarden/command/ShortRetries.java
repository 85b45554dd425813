package io.splitwarden.command;

import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;

/** Hadoop retries a dead service for 15 minutes or more. A person at a prompt waits seconds. */
public final class ShortRetries {
  private static final String[][] SETTINGS = {
    {"ipc.client.connect.max.retries", "1"},
    {"ipc.client.connect.retry.interval", "200"},
    {"ipc.client.connect.timeout", "3000"},
    {"ipc.client.connect.max.retries.on.timeouts", "0"},
    {"ipc.client.rpc-timeout.ms", "20000"},
    {"dfs.client.failover.max.attempts", "4"},
    {"dfs.client.failover.sleep.base.millis", "100"},
    {"dfs.client.retry.policy.enabled", "false"},
    {"yarn.resourcemanager.connect.max-wait.ms", "400"},
    {"yarn.resourcemanager.connect.retry-interval.ms", "200"},
    {"yarn.client.failover-max-attempts", "4"},
    {"yarn.client.failover-sleep-base-ms", "100"},
    {"yarn.client.failover-sleep-max-ms", "500"},
    {"yarn.timeline-service.enabled", "false"},
    {"yarn.app.mapreduce.client.max-retries", "1"},
    {"yarn.app.mapreduce.client-am.ipc.max-retries", "1"},
    {"yarn.app.mapreduce.client-am.ipc.max-retries-on-timeouts", "0"},
  };

  private ShortRetries() {}

  /** Whether this is one of the keys that every command sets for itself. */
  public static boolean covers(String key) {
    return Arrays.stream(SETTINGS).anyMatch(setting -> setting[0].equals(key));
  }

  /** Leaves alone a key that was given with {@code -D}. */
  static void apply(Configuration conf) {
    for (String[] setting : SETTINGS) {
      String[] sources = conf.getPropertySources(setting[0]);
      if (sources == null || !Arrays.asList(sources).contains("from command line")) {
        conf.set(setting[0], setting[1]);
      }
    }
  }
}
