package io.splitwarden.submit;

import static org.apache.hadoop.mapreduce.MRJobConfig.IO_SORT_MB;
import static org.apache.hadoop.mapreduce.MRJobConfig.MAP_COMBINE_MIN_SPILLS;
import static org.apache.hadoop.mapreduce.MRJobConfig.MAP_SORT_SPILL_PERCENT;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.merge.GroupingSort;
import io.splitwarden.site.Edits;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.util.QuickSort;
import org.junit.jupiter.api.Test;

class SpillsTest {
  private final JobConf job = new JobConf();

  SpillsTest() {
    job.setCombinerClass(LongSumReducer.class);
  }

  @Test
  void onlyAJobInsideItsAmSpillsEarly() {
    assertThat(spillShare(false)).isEqualTo(0.8f);
    job.unset(MAP_COMBINE_MIN_SPILLS);
    assertThat(spillShare(true)).isEqualTo(0.25f);
  }

  @Test
  void aSmallBufferSpillsAsEver() {
    job.setInt(IO_SORT_MB, 4);

    assertThat(spillShare(true)).isEqualTo(0.8f);
  }

  @Test
  void aChosenShareStays() {
    job.setFloat(MAP_SORT_SPILL_PERCENT, 0.9f);

    assertThat(spillShare(true)).isEqualTo(0.9f);
  }

  @Test
  void aChosenSecondPassStaysAndIsMadeNoMoreLikely() {
    job.setInt(MAP_COMBINE_MIN_SPILLS, 5);

    assertThat(spillShare(true)).isEqualTo(0.8f);
    assertThat(job.get(MAP_COMBINE_MIN_SPILLS)).isEqualTo("5");
  }

  @Test
  void onlyAJobWithACombinerAndNoChosenSortGetsTheGroupingSort() {
    assertThat(sorter(new JobConf())).isEqualTo(QuickSort.class.getName());
    assertThat(sorter(job)).isEqualTo(GroupingSort.class.getName());
    job.set("map.sort.class", QuickSort.class.getName());
    assertThat(sorter(job)).isEqualTo(QuickSort.class.getName());
  }

  private static String sorter(JobConf job) {
    Spills.configure(job, false, new Edits());
    return job.get("map.sort.class");
  }

  private float spillShare(boolean insideAppMaster) {
    Spills.configure(job, insideAppMaster, new Edits());
    return job.getFloat(MAP_SORT_SPILL_PERCENT, 0);
  }
}
