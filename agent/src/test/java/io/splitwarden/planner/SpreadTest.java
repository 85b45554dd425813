package io.splitwarden.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpreadTest {
  @Test
  void sizesLeaveOutUnknownLengths() {
    FakeSplits splits = new FakeSplits().add(0).add(-5);
    IntStream.rangeClosed(1, 100).forEach(length -> splits.add(101 - length));
    Spread spread = Spread.of(splits);
    assertThat(List.of(spread.maps(), spread.unknownLengths())).containsExactly(102, 2);
    assertThat(
            List.of(spread.minBytes(), spread.medianBytes(), spread.p95Bytes(), spread.maxBytes()))
        .containsExactly(1L, 50L, 95L, 100L);
    assertThat(spread.bytes()).isEqualTo(5050);
  }

  @Test
  void theHistogramCountsByPowersOfTwo() {
    Spread spread = Spread.of(new FakeSplits().add(4).add(7).add(8).add(Long.MAX_VALUE));
    assertThat(spread.histogram())
        .extracting(Spread.SizeClass::fromBytes, Spread.SizeClass::maps)
        .containsExactly(tuple(4L, 2), tuple(8L, 1), tuple(1L << 62, 1));
    assertThat(spread.bytes()).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void localityIsTheShareOnEachMapsFirstHost() {
    FakeSplits splits = new FakeSplits().add(60, "a", "b").add(20, "c").add(20, "localhost");
    assertThat(Spread.of(splits).nodeLocalShare()).isEqualTo(0.8);
    assertThat(Spread.of(splits).hosts()).isEqualTo(3);
    Spread merged = Spread.of(Planner.pack(splits, 1, 0, host -> "/rack"));
    assertThat(merged.nodeLocalShare()).isEqualTo(0.6);
    assertThat(merged.hosts()).isEqualTo(2);
  }

  @Test
  void noSplitsGiveZeros() {
    Spread spread = Spread.of(new FakeSplits());
    assertThat(spread.maxBytes()).isZero();
    assertThat(spread.nodeLocalShare()).isZero();
  }
}
