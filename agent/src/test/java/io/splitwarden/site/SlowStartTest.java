package io.splitwarden.site;

import static org.apache.hadoop.mapreduce.MRJobConfig.COMPLETED_MAPS_FOR_REDUCE_SLOWSTART;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlowStartTest {
  @ParameterizedTest
  @CsvSource({"2, 1", "3, 1", "10, 3", "1000, 2", "100000, 7"})
  void reducersStartWhenOnlyTheLastWaveIsLeft(int maps, int cap) {
    float share = SlowStart.forLastWave(new JobConf(), maps, cap).orElseThrow();

    assertThat((int) Math.ceil(share * maps)).isEqualTo(maps - cap);
  }

  @Test
  void aSettingIsKeptEvenIfItRepeatsTheDefault() {
    JobConf job = new JobConf();
    job.setFloat(COMPLETED_MAPS_FOR_REDUCE_SLOWSTART, 0.05f);

    assertThat(SlowStart.forLastWave(job, 100, 2)).isEmpty();
  }

  @Test
  void reducersNeverStartEarlierThanByDefault() {
    assertThat(SlowStart.forLastWave(new JobConf(), 100, 99)).isEmpty();
  }
}
