package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StallWatchTest {
  private final StallWatch watch = new StallWatch(60_000);

  @Test
  void speaksOnceAtHalfTheTaskTimeout() {
    assertThat(watch.stalled(0.1f, true, 0)).isFalse();
    assertThat(watch.stalled(0.1f, true, 29_999)).isFalse();
    assertThat(watch.stalled(0.1f, true, 30_000)).isTrue();
    assertThat(watch.stalled(0.1f, true, 90_000)).isFalse();
  }

  @Test
  void progressStartsTheWaitAgain() {
    watch.stalled(0.1f, true, 0);

    assertThat(watch.stalled(0.2f, true, 40_000)).isFalse();
    assertThat(watch.stalled(0.2f, true, 70_000)).isTrue();
  }

  @Test
  void aJobThatTheCapDoesNotHoldBackIsNotItsConcern() {
    watch.stalled(0.1f, false, 0);

    assertThat(watch.stalled(0.1f, false, 1_000_000)).isFalse();
  }

  @Test
  void waitsFiveMinutesAtMostEvenIfTasksNeverTimeOut() {
    assertThat(new StallWatch(0).patienceSeconds()).isEqualTo(300);
    assertThat(new StallWatch(86_400_000).patienceSeconds()).isEqualTo(300);
  }
}
