package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.counters.LimitExceededException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerCounterTest {
  @ParameterizedTest
  @CsvSource({
    "0, 1, true",
    "114, 1, true",
    "115, 1, false",
    "120, 1, false",
    "49, 49, true",
    "50, 50, false"
  })
  void fitExactlyWhereHadoopWouldTakeThem(int counters, int groups, boolean fit) {
    Counters job = new Counters();
    for (TaskCounter builtIn : TaskCounter.values()) {
      job.findCounter(builtIn).increment(1);
    }
    for (int i = 0; i < counters; i++) {
      job.findCounter("group-" + i % groups, "counter-" + i).increment(1);
    }

    assertThat(LedgerCounter.fitBeside(job)).isEqualTo(fit);
    assertThat(hadoopTakesThem(job)).isEqualTo(fit);
  }

  private static boolean hadoopTakesThem(Counters job) {
    try {
      for (LedgerCounter ours : LedgerCounter.values()) {
        job.findCounter(ours).increment(1);
      }
      return true;
    } catch (LimitExceededException e) {
      return false;
    }
  }
}
