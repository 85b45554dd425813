package io.splitwarden.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class JobOptionsTest {
  private final Policy policy = PolicyTest.policy("mode", "cap", "max-maps", "10");

  @Test
  void aJobCanTightenTheCap() {
    JobOptions options = JobOptions.parse(Map.of(JobOptions.MAX_MAPS, "3"), policy);
    assertThat(options.cap(policy.defaults())).hasValue(3);
    assertThat(options.ignoredUnder(policy.defaults())).isEmpty();
  }

  @Test
  void aJobCannotLoosenTheCap() {
    JobOptions options =
        JobOptions.parse(
            Map.of(
                JobOptions.MAX_MAPS,
                "50",
                "splitwarden.max-maps",
                "secret",
                "splitwarden.mode",
                "cap"),
            policy);
    assertThat(options.cap(policy.defaults())).hasValue(10);
    assertThat(options.ignoredUnder(policy.defaults()))
        .satisfiesExactly(
            first -> assertThat(first).startsWith(JobOptions.MAX_MAPS),
            second ->
                assertThat(second).startsWith("splitwarden.max-maps").doesNotContain("secret"));
  }

  @Test
  void anUnreadableVouchForbids() {
    JobOptions options = JobOptions.parse(Map.of(JobOptions.MERGEABLE, "flase"), policy);
    assertThat(options.mergeable()).hasValue(false);
    assertThat(options.ignored()).singleElement().asString().contains("flase", "\"false\"");
  }
}
