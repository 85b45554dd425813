package io.splitwarden.rebalance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppMasterFitTest {
  private final JobConf job = new JobConf();

  @ParameterizedTest
  @CsvSource({
    "mapreduce.map.java.opts, -Xmx800m -XX:+UseG1GC, true",
    "mapreduce.map.env, HADOOP_MAPRED_HOME=/opt/hadoop, true",
    "mapreduce.map.java.opts, -Xmx2g, false",
    "mapreduce.reduce.java.opts, -Duser.timezone=UTC, false",
    "mapred.child.java.opts, -ea, false",
    "yarn.app.mapreduce.am.command-opts, -Xmx1024m -Dfile.encoding=UTF-8, false",
    "mapreduce.reduce.memory.mb, 4096, false",
    "mapreduce.map.cpu.vcores, 2, false",
    "mapred.child.env, TZ=UTC, false",
    "mapreduce.map.env.TZ, UTC, false",
    "mapreduce.job.working.dir, /projects/etl, false",
    "mapreduce.map.node-label-expression, gpu, false"
  })
  void theAmMustOfferWhatTheTasksAskFor(String key, String value, boolean fits) throws IOException {
    job.set(key, value);
    assertThat(AppMasterFit.environmentMatches(job)).isEqualTo(fits);
  }

  @Test
  void encryptedSpillsLeaveNoSecondAm() {
    job.setBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, true);
    assertThat(AppMasterFit.isOpenQuestion(job)).isFalse();
  }

  @Test
  void anExplicitNoIsFinal() {
    assertThat(AppMasterFit.isOpenQuestion(job)).isTrue();
    job.setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, false);
    assertThat(AppMasterFit.isOpenQuestion(job)).isFalse();
  }
}
