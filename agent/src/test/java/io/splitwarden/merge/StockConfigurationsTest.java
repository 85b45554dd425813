package io.splitwarden.merge;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.site.Handover;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StockConfigurationsTest {
  @ParameterizedTest
  @CsvSource({
    "task_1_0001_m_000000, task_1_0001_m_000007",
    "attempt_1_0001_m_000000_0, attempt_1_0001_m_000007_0"
  })
  void aMembersTaskIdHasTheFormThatAContainerOrUberModeGivesIt(String real, String members)
      throws IOException {
    Configuration task = new Configuration(false);
    task.set(Handover.KEY, new Handover().encode());
    task.set(MRJobConfig.TASK_ATTEMPT_ID, "attempt_1_0001_m_000000_0");
    task.set(MRJobConfig.TASK_ID, real);
    StockConfigurations stock =
        new StockConfigurations(task, new MergedSplit(8, 0, new String[0], true));

    Configuration member = stock.configuration(new Member(7, 0, "", new byte[0]));

    assertThat(member.get(MRJobConfig.TASK_ID)).isEqualTo(members);
  }
}
