package io.splitwarden.site;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReuseEligibilityTest {
  private final Configuration job = new Configuration(false);

  @ParameterizedTest
  @CsvSource({
    "mapreduce.task.profile, true",
    "mapreduce.job.num-opportunistic-maps-percent, 10",
    "mapreduce.map.java.opts, -Xloggc:/tmp/@taskid@.gc",
    "mapred.child.java.opts, -Xloggc:/tmp/@taskid@.gc",
    "mapreduce.admin.map.child.java.opts, -Did=@taskid@"
  })
  void aRefusalNamesTheSetting(String key, String value) {
    job.set(key, value);

    assertThat(ReuseEligibility.refusal(job)).get().asString().contains(key);
  }

  @Test
  void aDockerEntryPointHasNoShell() {
    job.set("mapreduce.map.env", "A=b,YARN_CONTAINER_RUNTIME_DOCKER_RUN_OVERRIDE_DISABLE=true");

    assertThat(ReuseEligibility.refusal(job)).isPresent();
  }

  @Test
  void optionsThatNoMapGetsDoNotCount() {
    job.set("mapreduce.map.java.opts", "-Xmx1g");
    job.set("mapred.child.java.opts", "-Did=@taskid@");
    job.set("mapreduce.reduce.java.opts", "-Did=@taskid@");

    assertThat(ReuseEligibility.refusal(job)).isEmpty();
  }
}
