package io.splitwarden.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlannerTest {
  private static final long MIB = 1 << 20;

  private static Packing pack(SplitSource splits, int maxMaps) {
    return Planner.pack(splits, maxMaps, 0, host -> "/rack");
  }

  private static <T> List<T> ofEachMap(Packing packing, IntFunction<T> fact) {
    return IntStream.range(0, packing.maps()).mapToObj(fact).toList();
  }

  private static List<Integer> memberCounts(Packing packing) {
    return ofEachMap(packing, map -> packing.members(map).length);
  }

  @Test
  void tenUnsplittableFilesFitACapOfSeven() {
    Packing packing = pack(new FakeSplits().addMany(10, 100 * MIB, "a"), 7);
    assertThat(memberCounts(packing)).containsExactly(2, 2, 2, 1, 1, 1, 1);
  }

  @Test
  void noSplitsMakeNoMaps() {
    assertThat(pack(new FakeSplits(), 3).maps()).isZero();
  }

  @Test
  void splitsThatFitStayApartCostliestFirst() {
    Packing packing = pack(new FakeSplits().add(1, "a").add(9, "a").add(5, "a"), 3);
    assertThat(ofEachMap(packing, packing::bytes)).containsExactly(9L, 5L, 1L);
  }

  @Test
  void hostsAreCleaned() {
    FakeSplits splits =
        new FakeSplits()
            .add(10, (String[]) null)
            .add(10)
            .add(10, null, "a", "")
            .add(6, "b", "b", "b")
            .add(10, "localhost");
    Packing packing = pack(splits, 1);
    assertThat(packing.members(0)).containsExactly(0, 1, 2, 3, 4);
    assertThat(packing.hosts(0)).containsExactly("a");
  }

  @Test
  void localhostAloneMeansNoLocality() {
    Packing packing = pack(new FakeSplits().addMany(9, 10, "localhost"), 3);
    assertThat(memberCounts(packing)).containsExactly(3, 3, 3);
    assertThat(ofEachMap(packing, map -> packing.hosts(map).length)).containsOnly(0);
  }

  @Test
  void unknownLengthsAreBalancedByCount() {
    Packing packing = pack(new FakeSplits().addMany(50, 0).addMany(50, -1, "a"), 4);
    assertThat(memberCounts(packing)).containsExactly(25, 25, 25, 25);
    assertThat(ofEachMap(packing, packing::bytes)).containsOnly(0L);
  }

  @Test
  void unknownLengthsDoNotPushKnownSplitsTogether() {
    Packing packing = pack(new FakeSplits().addMany(999, 0).addMany(4, 1024 * MIB), 4);
    assertThat(ofEachMap(packing, packing::bytes)).containsOnly(1024 * MIB);
  }

  @Test
  void hugeLengthsDoNotWrap() {
    FakeSplits splits = new FakeSplits().addMany(6, Long.MAX_VALUE - 1, "a");
    Packing packing = Planner.pack(splits, 2, Long.MAX_VALUE, host -> "/rack");
    assertThat(memberCounts(packing)).containsExactly(3, 3);
    assertThat(packing.bytes(0)).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void theHostsWithTheMostBytesComeFirstAndFitHadoopsLimit() {
    FakeSplits splits = new FakeSplits();
    IntStream.range(0, 30).forEach(host -> splits.add(1000 + host, "h" + host));
    assertThat(pack(splits, 1).hosts(0)).hasSize(10).startsWith("h29", "h28", "h27");
  }

  @Test
  void mapsSpreadOverTwoHostsThatHoldEverything() {
    Packing packing = pack(new FakeSplits().addMany(100, MIB, "a", "b"), 4);
    assertThat(ofEachMap(packing, map -> String.join(",", packing.hosts(map))))
        .containsExactlyInAnyOrder("a,b", "a,b", "b,a", "b,a");
  }

  @Test
  void withFewerMapsThanHostsEachMapStaysInOneRack() {
    FakeSplits splits = new FakeSplits();
    IntStream.range(0, 400).forEach(i -> splits.add(MIB, (i % 4) + "-" + (i % 100)));
    Packing packing = Planner.pack(splits, 4, 0, host -> host.substring(0, 1));
    assertThat(
            ofEachMap(
                packing,
                map -> Arrays.stream(packing.members(map)).map(i -> i % 4).distinct().count()))
        .containsExactly(1L, 1L, 1L, 1L);
  }

  @Test
  void aSplitMovesToItsOtherHostToMakeRoom() {
    FakeSplits splits =
        new FakeSplits()
            .add(MIB, "a", "b")
            .add(MIB, "b")
            .add(MIB, "a", "b")
            .add(MIB, "a")
            .add(MIB, "a")
            .add(MIB, "b");
    assertThat(Spread.of(pack(splits, 2)).nodeLocalShare()).isEqualTo(1);
  }

  @Test
  void anOversizedSplitLeavesTheOtherMapsEven() {
    FakeSplits splits = new FakeSplits().add(1000 * MIB, "a").addMany(90, MIB, "b");
    assertThat(memberCounts(pack(splits, 4))).containsExactly(1, 30, 30, 30);
  }

  @Test
  void theCostOfOpeningCountsAgainstManyTinySplits() {
    FakeSplits splits = new FakeSplits().add(10 * MIB).addMany(31, 1);
    assertThat(memberCounts(Planner.pack(splits, 2, MIB, host -> "/rack")))
        .containsExactlyInAnyOrder(11, 21);
  }

  @Test
  void aPlanThatLosesOrDoublesASplitOrPassesTheCapCannotExist() {
    PackedMap first = new PackedMap(0);
    PackedMap second = new PackedMap(1);
    assertThatThrownBy(() -> new Packing(List.of(first), 2, 2)).hasMessageContaining("in no map");
    assertThatThrownBy(() -> new Packing(List.of(first, first), 1, 2))
        .hasMessageContaining("twice");
    assertThatThrownBy(() -> new Packing(List.of(first, second), 2, 1))
        .hasMessageContaining("cap of 1");
  }
}
