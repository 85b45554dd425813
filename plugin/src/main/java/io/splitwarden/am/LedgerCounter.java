package io.splitwarden.am;

import io.splitwarden.ledger.ContainersRecord;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.counters.CounterGroupFactory;
import org.apache.hadoop.mapreduce.counters.Limits;
import org.apache.hadoop.mapreduce.v2.api.records.JobId;
import org.apache.hadoop.mapreduce.v2.app.job.event.JobCounterUpdateEvent;

/** The ledger's main counts as job counters, which reach the client and the job history. */
public enum LedgerCounter {
  MAP_CONTAINERS_REQUESTED,
  MAP_CONTAINERS_GRANTED,
  MAP_CONTAINERS_RELEASED,
  REDUCE_CONTAINERS_REQUESTED,
  REDUCE_CONTAINERS_GRANTED,
  REDUCE_CONTAINERS_RELEASED;

  static JobCounterUpdateEvent update(JobId job, ContainersRecord record) {
    JobCounterUpdateEvent event = new JobCounterUpdateEvent(job);
    event.addCounterUpdate(MAP_CONTAINERS_REQUESTED, record.maps.requested);
    event.addCounterUpdate(MAP_CONTAINERS_GRANTED, record.maps.granted);
    event.addCounterUpdate(MAP_CONTAINERS_RELEASED, record.maps.released);
    event.addCounterUpdate(REDUCE_CONTAINERS_REQUESTED, record.reduces.requested);
    event.addCounterUpdate(REDUCE_CONTAINERS_GRANTED, record.reduces.granted);
    event.addCounterUpdate(REDUCE_CONTAINERS_RELEASED, record.reduces.released);
    return event;
  }

  /** Whether a job with these counters can take ours; one too many would fail it. */
  static boolean fitBeside(Counters existing) {
    int counters = 0;
    int groups = 0;
    for (CounterGroup group : existing) {
      // Hadoop's task, job and file-system counters do not count toward its limits.
      if (!CounterGroupFactory.isFrameworkGroup(group.getName())) {
        counters += group.size();
        groups++;
      }
    }
    return fits(
            counters, values().length, Limits.getCountersMax(), MRJobConfig.COUNTERS_MAX_DEFAULT)
        && fits(groups, 1, Limits.getGroupsMax(), MRJobConfig.COUNTER_GROUPS_MAX_DEFAULT);
  }

  /** The client and the history server may keep the default limit where the AM's is higher. */
  private static boolean fits(int present, int added, int limit, int defaultLimit) {
    return present + added <= (present <= defaultLimit ? Math.min(limit, defaultLimit) : limit);
  }
}
