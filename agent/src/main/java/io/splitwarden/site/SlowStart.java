package io.splitwarden.site;

import static org.apache.hadoop.mapreduce.MRJobConfig.COMPLETED_MAPS_FOR_REDUCE_SLOWSTART;

import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** Under a cap the map phase is long, and reducers that start early only hold containers. */
public final class SlowStart {
  private SlowStart() {}

  /**
   * The share of finished maps at which the last wave begins. Empty if someone has set the slow
   * start, or if Hadoop's default waits as long.
   */
  public static Optional<Float> forLastWave(Configuration job, int maps, int cap) {
    boolean chosen = Edits.setByAnyone(job, COMPLETED_MAPS_FOR_REDUCE_SLOWSTART);
    // Half a map less, since the allocator rounds up what a float may have rounded up already.
    float lastWave = (maps - cap - 0.5f) / maps;
    return chosen || lastWave <= job.getFloat(COMPLETED_MAPS_FOR_REDUCE_SLOWSTART, 0)
        ? Optional.empty()
        : Optional.of(lastWave);
  }

  /** Whether the job or the operator set the slow start, and not Hadoop's defaults or the agent. */
  public static boolean isChosen(Configuration job) {
    String[] sources = job.getPropertySources(COMPLETED_MAPS_FOR_REDUCE_SLOWSTART);
    return Edits.setByAnyone(job, COMPLETED_MAPS_FOR_REDUCE_SLOWSTART)
        && !sources[0].equals(Edits.SOURCE);
  }
}
