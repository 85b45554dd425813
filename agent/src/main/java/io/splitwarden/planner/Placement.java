package io.splitwarden.planner;

import static io.splitwarden.planner.BinHeap.NO_BIN;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Puts each split in the lightest bin on one of its hosts, else racks, else anywhere. */
final class Placement {
  /** How far above a fair load a bin may grow for the sake of locality. */
  private static final double TOLERANCE = 1.02;

  /** How many of a full bin's splits are asked whether they can move. */
  private static final int MOST_MOVES_TRIED = 8;

  private static final int NO_SPLIT = -1;

  private final SplitTable splits;
  private final double limit;
  private final double[] loads;
  private final BinHeap[] onHost;
  private final BinHeap[] onHostsRack;
  private final BinHeap anywhere;
  private final int[] binOfSplit;

  /** Each bin's splits as a linked list, the latest and so the smallest first. */
  private final int[] latestInBin;

  private final int[] placedBefore;

  private Placement(SplitTable splits, Homes homes, double fairLoad) {
    this.splits = splits;
    limit = fairLoad * TOLERANCE;
    loads = new double[homes.bins()];
    onHost = BinHeap.forEach(homes.binsByHost(), loads);
    BinHeap[] onRack = BinHeap.forEach(homes.binsByRack(), loads);
    onHostsRack = new BinHeap[onHost.length];
    for (int host = 0; host < onHost.length; host++) {
      onHostsRack[host] = onRack[homes.rackOfHost(host)];
    }
    anywhere = new BinHeap(IntStream.range(0, loads.length).toArray(), loads);
    binOfSplit = new int[splits.size()];
    placedBefore = new int[splits.size()];
    latestInBin = new int[loads.length];
    Arrays.fill(latestInBin, NO_SPLIT);
  }

  /** Returns the bin of each split. */
  static int[] of(SplitTable splits, Homes homes, Workload workload) {
    Placement placement = new Placement(splits, homes, workload.fairLoad());
    for (int split : workload.costliestFirst()) {
      placement.place(split);
    }
    return placement.binOfSplit;
  }

  private void place(int split) {
    int local = lightestNear(split, onHost);
    if (hasRoom(local, splits.cost(split))) {
      add(split, local);
    } else if (!displacesAnother(split)) {
      int onRack = lightestNear(split, onHostsRack);
      add(split, hasRoom(onRack, splits.cost(split)) ? onRack : anywhere.lightest());
    }
  }

  private void add(int split, int bin) {
    binOfSplit[split] = bin;
    loads[bin] += splits.cost(split);
    placedBefore[split] = latestInBin[bin];
    latestInBin[bin] = split;
  }

  /** Where the split's hosts are full, another split there may have room on a host of its own. */
  private boolean displacesAnother(int split) {
    for (int replica = splits.firstReplica(split); replica < splits.endReplica(split); replica++) {
      int bin = onHost[splits.hostOf(replica)].lightest();
      if (bin != NO_BIN && displacesFrom(bin, split)) {
        return true;
      }
    }
    return false;
  }

  private boolean displacesFrom(int bin, int split) {
    int later = NO_SPLIT;
    int resident = latestInBin[bin];
    for (int tries = 0; tries < MOST_MOVES_TRIED && resident != NO_SPLIT; tries++) {
      int refuge = lightestNear(resident, onHost);
      if (isAlike(resident, split) && hasRoom(refuge, splits.cost(resident))) {
        if (later == NO_SPLIT) {
          latestInBin[bin] = placedBefore[resident];
        } else {
          placedBefore[later] = placedBefore[resident];
        }
        loads[bin] -= splits.cost(resident);
        add(split, bin);
        add(resident, refuge);
        return true;
      }
      later = resident;
      resident = placedBefore[resident];
    }
    return false;
  }

  /** A swap must not overfill the bin, nor lighten it much: the heaps notice only growth. */
  private boolean isAlike(int resident, int split) {
    double excess = splits.cost(resident) - splits.cost(split);
    return excess >= 0 && excess <= limit - limit / TOLERANCE;
  }

  private int lightestNear(int split, BinHeap[] heapsByHost) {
    int best = NO_BIN;
    for (int replica = splits.firstReplica(split); replica < splits.endReplica(split); replica++) {
      int bin = heapsByHost[splits.hostOf(replica)].lightest();
      if (bin != NO_BIN && (best == NO_BIN || loads[bin] < loads[best])) {
        best = bin;
      }
    }
    return best;
  }

  private boolean hasRoom(int bin, double cost) {
    return bin != NO_BIN
        && (loads[bin] + cost <= limit || loads[bin] <= loads[anywhere.lightest()]);
  }
}
