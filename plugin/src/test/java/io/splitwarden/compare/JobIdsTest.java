package io.splitwarden.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JobIdsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "job_1767225600000_0042",
        " JOB_1767225600000_42\n",
        "application_1767225600000_0042.",
        "http://rm.example:8088/proxy/application_1767225600000_0042/",
        "attempt_1767225600000_0042_m_000001_0",
        "container_e17_1767225600000_0042_01_000003"
      })
  void readsAnIdAsItIsPasted(String typed) {
    assertThat(JobIds.parse(typed)).hasToString("job_1767225600000_0042");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "42", "job_1_", "job_1_4x", "job_1_99999999999", "myjob_1_2"})
  void showsAnExampleForAnythingElse(String typed) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JobIds.parse(typed))
        .withMessageContaining("is no job id; give one such as job_");
  }

  @Test
  void aLocalJobHasNoContainers() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JobIds.parse("job_local123_0001"))
        .withMessageContaining("local job runner");
  }
}
