package io.splitwarden.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** A rehearsal's failure is dropped, so only a test can notice one that stops early. */
class RehearsalTest {
  @Test
  void getsAsFarAsAMergedPlan() throws IOException {
    assertThat(Rehearsal.rehearse().action).isEqualTo("merge");
  }
}
