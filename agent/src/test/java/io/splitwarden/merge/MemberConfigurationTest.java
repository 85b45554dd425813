package io.splitwarden.merge;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Test;

class MemberConfigurationTest {
  private final JobConf template = new JobConf();
  private final MemberConfiguration conf = new MemberConfiguration(template);

  @Test
  void theNextMemberSeesNothingOfTheLastOnesFile() {
    conf.set(MRJobConfig.MAP_INPUT_FILE, "/in/first");

    assertThat(conf.reset()).isTrue();
    assertThat(conf).containsExactlyInAnyOrderElementsOf(template);
  }

  @Test
  void anyOtherChangeShowsAtOnceAndRulesOutReuse() {
    assertThat(conf.getPropsWithPrefix("mapreduce.job.acme.")).isEmpty();
    conf.setInt("mapreduce.job.acme.size", 1);

    assertThat(conf.getPropsWithPrefix("mapreduce.job.acme.")).containsEntry("size", "1");
    assertThat(conf.reset()).isFalse();
  }
}
