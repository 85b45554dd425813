package io.splitwarden.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.Policy;
import io.splitwarden.policy.Settings;
import io.splitwarden.site.PolicyFiles;
import java.io.File;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The policies in conf/ do what their comments say. */
class ExamplePoliciesTest {
  @ParameterizedTest
  @CsvSource({
    "log-only, default, count, log, 200, 0",
    "cap, default, count, cap, 200, 100000",
    "queues, default, count, log, 200, 0",
    "queues, root.adhoc, count, cap, 50, 20000",
    "queues, adhoc, 'distcp: nightly', log, 200, 0",
    "queues, etl, count, rebalance, 1000, 0",
  })
  void givesAJobItsSettings(
      String example, String queue, String jobName, String mode, int maxMaps, int rejectAbove) {
    Policy policy = PolicyFiles.read(new File("../conf", example));
    Settings settings =
        policy.settingsFor(JobFacts.builder("alice", queue).jobName(jobName).build());

    assertThat(policy.problems()).isEmpty();
    assertThat(settings.mode().label()).isEqualTo(mode);
    assertThat(settings.maxMaps()).hasValue(maxMaps);
    assertThat(settings.rejectAbove().orElse(0)).isEqualTo(rejectAbove);
  }
}
