package io.splitwarden.reuse;

import static io.splitwarden.reuse.StockAllocator.MAP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.Priority;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.api.records.ResourceRequest;
import org.junit.jupiter.api.Test;

class StandingAsksTest {
  private final StandingAsks asks = new StandingAsks();

  @Test
  void whatIsLeftOfAnAskIsNotSentAgain() {
    assertThat(isSent(MAP, "*", 2)).isTrue();
    asks.granted(List.of(Container.newInstance(null, null, null, null, MAP, null)));

    assertThat(isSent(MAP, "*", 1)).isFalse();
    assertThat(isSent(MAP, "*", 0)).isTrue();
  }

  @Test
  void everythingIsSentAfterDoubt() {
    isSent(MAP, "*", 2);
    asks.forget();

    assertThat(isSent(MAP, "*", 2)).isTrue();
  }

  @Test
  void hostsAndReducesAreNeverHeldBack() {
    for (int heartbeat = 0; heartbeat < 2; heartbeat++) {
      assertThat(isSent(MAP, "node1", 2)).isTrue();
      assertThat(isSent(Priority.newInstance(10), "*", 2)).isTrue();
    }
  }

  private boolean isSent(Priority priority, String place, int count) {
    var ask = ResourceRequest.newInstance(priority, place, Resource.newInstance(1024, 1), count);
    return !asks.withoutRepeats(List.of(ask)).isEmpty();
  }
}
