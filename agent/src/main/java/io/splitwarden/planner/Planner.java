package io.splitwarden.planner;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/** Packs splits into a bounded number of maps of even cost, each near its data. */
public final class Planner {
  private Planner() {}

  /** Packs splits that are in no {@link SplitTable} yet. */
  public static Packing pack(
      SplitSource source, int maxMaps, long splitCostBytes, UnaryOperator<String> rackOfHost) {
    return pack(new SplitTable(source, splitCostBytes), maxMaps, rackOfHost);
  }

  /**
   * Returns at most {@code maxMaps} maps; splits that already fit stay one to a map.
   *
   * @param rackOfHost asked at most once for each host
   */
  public static Packing pack(SplitTable splits, int maxMaps, UnaryOperator<String> rackOfHost) {
    if (maxMaps < 1) {
      throw new IllegalArgumentException("cannot pack into " + maxMaps + " maps");
    }
    List<PackedMap> maps =
        splits.size() <= maxMaps ? oneEach(splits) : merged(splits, maxMaps, rackOfHost);
    maps.sort(Comparator.comparingDouble(map -> -map.cost));
    return new Packing(maps, splits.size(), maxMaps);
  }

  private static List<PackedMap> oneEach(SplitTable splits) {
    MapBuilder builder = new MapBuilder(splits);
    List<PackedMap> maps = new ArrayList<>();
    for (int split = 0; split < splits.size(); split++) {
      maps.add(builder.build(new int[] {split}, Hosts.NOWHERE));
    }
    return maps;
  }

  private static List<PackedMap> merged(
      SplitTable splits, int bins, UnaryOperator<String> rackOfHost) {
    Workload workload = new Workload(splits, bins);
    Homes homes = new Homes(splits, bins, workload.fairLoad(), rackOfHost);
    int[] binOfSplit = Placement.of(splits, homes, workload);
    Groups splitsByBin = new Groups(splits.size(), bins, split -> binOfSplit[split]);
    MapBuilder builder = new MapBuilder(splits);
    List<PackedMap> maps = new ArrayList<>();
    for (int bin = 0; bin < bins; bin++) {
      int[] members = splitsByBin.members(bin);
      if (members.length > 0) {
        maps.add(builder.build(members, homes.hostOfBin(bin)));
      }
    }
    return maps;
  }
}
