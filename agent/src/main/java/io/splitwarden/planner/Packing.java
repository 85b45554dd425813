package io.splitwarden.planner;

import java.util.BitSet;
import java.util.List;

/** Which splits each map reads, costliest map first. Every split is in exactly one map. */
public final class Packing {
  private final List<PackedMap> maps;

  /** Throws rather than let a plan exist that loses or doubles a split, or passes the cap. */
  Packing(List<PackedMap> maps, int splits, int maxMaps) {
    this.maps = maps;
    if (maps.size() > maxMaps) {
      throw new IllegalStateException("planned " + maps.size() + " maps for a cap of " + maxMaps);
    }
    BitSet unplaced = new BitSet(splits);
    unplaced.set(0, splits);
    for (PackedMap map : maps) {
      for (int split : map.members) {
        if (!unplaced.get(split)) {
          throw new IllegalStateException("split " + split + " is planned twice, or unknown");
        }
        unplaced.clear(split);
      }
    }
    if (!unplaced.isEmpty()) {
      throw new IllegalStateException("split " + unplaced.nextSetBit(0) + " is in no map");
    }
  }

  /** The part of the bytes that have a replica on their map's first host. */
  double nodeLocalShare() {
    double all = maps.stream().mapToDouble(map -> map.weight).sum();
    return all == 0 ? 0 : maps.stream().mapToDouble(map -> map.localWeight).sum() / all;
  }

  public int maps() {
    return maps.size();
  }

  /** The indexes of the map's splits, ascending; never empty. */
  public int[] members(int map) {
    return maps.get(map).members.clone();
  }

  /** The known bytes of the map's splits, or the largest long if there are more. */
  public long bytes(int map) {
    return maps.get(map).bytes;
  }

  /** The hosts worth asking for, most local bytes first; empty if no member has a location. */
  public String[] hosts(int map) {
    return maps.get(map).hosts.clone();
  }
}
