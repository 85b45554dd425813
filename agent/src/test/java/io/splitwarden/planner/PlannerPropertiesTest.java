package io.splitwarden.planner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PlannerPropertiesTest {
  private static final long SPLIT_COST = 1000;

  private static Packing pack(SplitSource splits, int maxMaps) {
    return Planner.pack(splits, maxMaps, SPLIT_COST, host -> "/rack" + host.hashCode() % 3);
  }

  private static FakeSplits splits(long seed, boolean oddLengths) {
    Random random = new Random(seed);
    FakeSplits splits = new FakeSplits();
    int hosts = 1 + random.nextInt(30);
    int bits = 1 + random.nextInt(29);
    long[] odd = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE};
    for (int left = random.nextInt(400); left > 0; left--) {
      String[] on = new String[random.nextInt(5)];
      Arrays.setAll(on, i -> random.nextInt(20) == 0 ? null : "h" + random.nextInt(hosts));
      long length = 1L + random.nextInt(2 << random.nextInt(bits));
      splits.add(oddLengths && random.nextInt(9) == 0 ? odd[random.nextInt(4)] : length, on);
    }
    return splits;
  }

  @Property(seed = "1", tries = 300)
  void everySplitIsInOneOfAtMostNMaps(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int n) {
    FakeSplits splits = splits(seed, true);
    Packing packing = pack(splits, n);
    assertThat(packing.maps()).isLessThanOrEqualTo(n);
    List<int[]> maps = IntStream.range(0, packing.maps()).mapToObj(packing::members).toList();
    assertThat(maps).allSatisfy(members -> assertThat(members).isNotEmpty().isSorted());
    assertThat(maps.stream().flatMapToInt(Arrays::stream).sorted().toArray())
        .isEqualTo(IntStream.range(0, splits.size()).toArray());
  }

  @Property(seed = "2", tries = 100)
  void equalInputGivesAnEqualPlan(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int n) {
    assertThat(pack(splits(seed, true), n))
        .usingRecursiveComparison()
        .isEqualTo(pack(splits(seed, true), n));
  }

  @Property(seed = "3", tries = 300)
  void noMapPassesTheAverageByMoreThanItsSmallestMember(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int n) {
    FakeSplits splits = splits(seed, false);
    Packing packing = pack(splits, n);
    double average = (double) (Spread.of(splits).bytes() + SPLIT_COST * splits.size()) / n;
    long previous = Long.MAX_VALUE;
    for (int map = 0; map < packing.maps(); map++) {
      int[] members = packing.members(map);
      long cost = packing.bytes(map) + SPLIT_COST * members.length;
      long smallest = Arrays.stream(members).mapToLong(splits::length).min().orElseThrow();
      assertThat((double) (cost - smallest - SPLIT_COST)).isLessThanOrEqualTo(1.05 * average);
      assertThat(cost).isLessThanOrEqualTo(previous);
      previous = cost;
    }
  }

  @Property(seed = "4", tries = 100)
  void hostsAreRankedByLocalBytes(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int n) {
    FakeSplits splits = splits(seed, false);
    Packing packing = pack(splits, n);
    for (int map = 0; map < packing.maps(); map++) {
      int[] members = packing.members(map);
      long[] negated =
          Arrays.stream(packing.hosts(map))
              .mapToLong(host -> -localBytes(splits, members, host))
              .toArray();
      long best =
          IntStream.range(0, 30)
              .mapToLong(h -> localBytes(splits, members, "h" + h))
              .max()
              .orElse(0);
      assertThat(negated).isSorted().doesNotContain(0);
      assertThat(negated.length == 0 ? 0 : -negated[0]).isEqualTo(best);
    }
  }

  private static long localBytes(SplitSource splits, int[] members, String host) {
    return Arrays.stream(members)
        .filter(split -> Arrays.asList(splits.hosts(split)).contains(host))
        .mapToLong(splits::length)
        .sum();
  }
}
