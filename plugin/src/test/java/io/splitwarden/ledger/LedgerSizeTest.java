package io.splitwarden.ledger;

import static io.splitwarden.ledger.Books.MAPS;
import static io.splitwarden.ledger.Books.map;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

class LedgerSizeTest {
  private static final int MAP_COUNT = 100_000;
  private static final long HEAP_LIMIT = 20_000_000;

  @Test
  void aHundredThousandMapsFitInTwentyMegabytesAndASmallRecord() {
    long before = usedHeap();
    Books books = new Books(MAP_COUNT, 0, false);
    for (int task = 0; task < MAP_COUNT; task++) {
      books.ledger.wanted(
          map(task), false, List.of("host" + task % 5000), List.of("/rack" + task % 200));
    }
    books.ask(MAPS, MAP_COUNT);
    long allWaiting = usedHeap() - before;
    for (int task = 0; task < MAP_COUNT / 2; task++) {
      books.grant(MAPS, task);
      books.start(map(task), task);
    }
    long halfRunning = usedHeap() - before;
    for (int task = 0; task < MAP_COUNT; task++) {
      if (task >= MAP_COUNT / 2) {
        books.grant(MAPS, task);
      }
      books.run(map(task), task);
    }
    long finished = usedHeap() - before;

    ContainersRecord record = books.record("SUCCEEDED");

    assertThat(List.of(allWaiting, halfRunning, finished))
        .allSatisfy(bytes -> assertThat(bytes).isBetween(1_000_000L, HEAP_LIMIT));
    assertThat(record.differences()).isEmpty();
    assertThat(record.locality.hostCount).isEqualTo(5000);
    assertThat(record.locality.hosts).hasSize(50);
    assertThat(record.locality.racks).hasSize(50);
    assertThat(record.mapTimes.slowest).hasSize(20);
    assertThat(record.mapTimes.bySize.stream().mapToLong(size -> size.maps).sum())
        .isEqualTo(MAP_COUNT);
    assertThat(new Gson().toJson(record).length()).isLessThan(8000);
  }

  @Test
  void reasonsAreBounded() {
    WarmTally tally = new WarmTally();
    for (int i = 0; i < 1000; i++) {
      tally.retired(i + "x".repeat(1000));
    }

    WarmCounts counts = tally.describe();

    assertThat(counts.retired).hasSize(WarmTally.REASONS_KEPT + 1);
    assertThat(counts.ended()).isEqualTo(1000);
  }

  private static long usedHeap() {
    // The serial collector leaves some garbage in place, except in every fourth full collection.
    long least = Long.MAX_VALUE;
    for (int collection = 0; collection < 4; collection++) {
      ManagementFactory.getMemoryMXBean().gc();
      least = Math.min(least, ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return least;
  }
}
