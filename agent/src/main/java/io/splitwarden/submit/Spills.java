package io.splitwarden.submit;

import io.splitwarden.merge.GroupingSort;
import io.splitwarden.site.Edits;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * How the merged maps of a job with a combiner sort and spill, as far as no one has chosen that.
 */
final class Spills {
  /** Small enough that most of the sorting is done beside a mapper that goes on. */
  private static final float QUICK_SPILL_MB = 25;

  private static final String SORT_CLASS = "map.sort.class";

  private Spills() {}

  static void configure(JobConf job, boolean insideAppMaster, Edits edits) {
    boolean combines =
        job.get(MRJobConfig.COMBINE_CLASS_ATTR) != null || job.get("mapred.combiner.class") != null;
    if (combines && !Edits.setByAnyone(job, SORT_CLASS)) {
      edits.set(job, SORT_CLASS, GroupingSort.class.getName());
    }
    if (!combines || Edits.setByAnyone(job, MRJobConfig.MAP_COMBINE_MIN_SPILLS)) {
      return;
    }
    // A map with three spills would combine its records a second time, as no small stock map does.
    edits.set(job, MRJobConfig.MAP_COMBINE_MIN_SPILLS, Integer.MAX_VALUE);
    // Only there is the input known to be small, and so the spills to be few.
    if (insideAppMaster && !Edits.setByAnyone(job, MRJobConfig.MAP_SORT_SPILL_PERCENT)) {
      float share =
          QUICK_SPILL_MB / job.getInt(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB);
      if (share < job.getFloat(MRJobConfig.MAP_SORT_SPILL_PERCENT, 0)) {
        edits.set(job, MRJobConfig.MAP_SORT_SPILL_PERCENT, share);
      }
    }
  }
}
