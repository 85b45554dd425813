package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.Test;

class JournalTest {
  private final Warnings warnings = new Warnings();
  private final Journal journal =
      new Journal(UserGroupInformation.createRemoteUser("alice"), warnings);

  @Test
  void aHangingStoreTakesNoMoreDraftsAndIsGivenUp() {
    Semaphore store = new Semaphore(0);
    journal.submit(store::acquireUninterruptibly);

    assertThat(journal.offerDraft(1_000_000, () -> {})).isFalse();
    journal.await(Duration.ofMillis(10));

    assertThat(warnings.all()).singleElement().asString().contains("the job ends without it");
    store.release();
  }

  @Test
  void draftsThinOutToOneAMinute() {
    int inFirstMinute = draftsBetween(0, 60);
    draftsBetween(60, 600);

    assertThat(inFirstMinute).isBetween(10, 15);
    assertThat(draftsBetween(600, 1200)).isEqualTo(10);
  }

  private int draftsBetween(int fromSecond, int toSecond) {
    int drafts = 0;
    for (long second = fromSecond; second < toSecond; second++) {
      drafts += journal.offerDraft(second * 1000, () -> {}) ? 1 : 0;
      journal.await(Duration.ofMinutes(1));
    }
    return drafts;
  }
}
