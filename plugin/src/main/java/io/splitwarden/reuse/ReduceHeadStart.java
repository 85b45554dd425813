package io.splitwarden.reuse;

import io.splitwarden.site.SlowStart;
import java.time.Duration;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Says when to ask for the reducers. They wait for the last wave of maps, but a wave of warm tasks
 * can be over long before YARN answers an ask, and the cluster would then stand idle.
 */
final class ReduceHeadStart {
  /** One to send the ask, one for a node to report, and one to fetch the grant. */
  private static final int HEARTBEATS_TO_A_GRANT = 3;

  private final Duration lead;
  private long handOvers;

  ReduceHeadStart(Configuration job) {
    long heartbeatMillis =
        job.getLong(
            MRJobConfig.MR_AM_TO_RM_HEARTBEAT_INTERVAL_MS,
            MRJobConfig.DEFAULT_MR_AM_TO_RM_HEARTBEAT_INTERVAL_MS);
    lead =
        SlowStart.isChosen(job)
            ? Duration.ZERO
            : Duration.ofMillis(heartbeatMillis * HEARTBEATS_TO_A_GRANT);
  }

  /** Counts a hand-over; true if, at the job's pace so far, no map will wait when YARN answers. */
  boolean isDueAfterHandOver(int waitingMaps, Duration sinceFirstLaunch) {
    handOvers++;
    return sinceFirstLaunch.multipliedBy(waitingMaps).dividedBy(handOvers).compareTo(lead) < 0;
  }
}
