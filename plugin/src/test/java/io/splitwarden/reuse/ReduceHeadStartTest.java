package io.splitwarden.reuse;

import static org.apache.hadoop.mapreduce.MRJobConfig.COMPLETED_MAPS_FOR_REDUCE_SLOWSTART;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.site.Edits;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;

class ReduceHeadStartTest {
  private final JobConf job = new JobConf();

  @Test
  void reducersAreDueThreeHeartbeatsBeforeTheLastMapStarts() {
    assertThat(mapsWaitingWhenDue(Duration.ofMillis(100))).hasValue(29);
  }

  @Test
  void afterSlowMapsTheyAreDueOnlyWithTheLastWave() {
    assertThat(mapsWaitingWhenDue(Duration.ofMinutes(1))).hasValue(0);
  }

  @Test
  void theAgentsOwnSlowStartIsNobodysChoice() {
    new Edits().set(job, COMPLETED_MAPS_FOR_REDUCE_SLOWSTART, 0.975f);

    assertThat(mapsWaitingWhenDue(Duration.ofMillis(100))).hasValue(29);
  }

  @Test
  void aChosenSlowStartIsLeftToHadoop() {
    job.setFloat(COMPLETED_MAPS_FOR_REDUCE_SLOWSTART, 1);

    assertThat(mapsWaitingWhenDue(Duration.ofMillis(100))).isEmpty();
  }

  private OptionalInt mapsWaitingWhenDue(Duration betweenHandOvers) {
    ReduceHeadStart headStart = new ReduceHeadStart(job);
    return IntStream.rangeClosed(1, 100)
        .filter(
            done -> headStart.isDueAfterHandOver(100 - done, betweenHandOvers.multipliedBy(done)))
        .map(done -> 100 - done)
        .findFirst();
  }
}
