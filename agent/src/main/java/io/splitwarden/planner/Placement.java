package io.splitwarden.planner;

import static io.splitwarden.planner.BinHeap.NO_BIN;

import java.util.stream.IntStream;

/** Puts each split in the lightest bin on one of its hosts, else racks, else anywhere. */
final class Placement {
  /** How far above a fair load a bin may grow for the sake of locality. */
  private static final double TOLERANCE = 1.02;

  private final SplitTable splits;
  private final double limit;
  private final double[] loads;
  private final BinHeap[] onHost;
  private final BinHeap[] onHostsRack;
  private final BinHeap anywhere;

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
  }

  /** Returns the bin of each split. */
  static int[] of(SplitTable splits, Homes homes, Workload workload) {
    Placement placement = new Placement(splits, homes, workload.fairLoad());
    int[] binOfSplit = new int[splits.size()];
    for (int split : workload.costliestFirst()) {
      binOfSplit[split] = placement.place(split);
    }
    return binOfSplit;
  }

  private int place(int split) {
    double cost = splits.cost(split);
    int bin = lightestNear(split, onHost);
    if (!hasRoom(bin, cost)) {
      bin = lightestNear(split, onHostsRack);
      if (!hasRoom(bin, cost)) {
        bin = anywhere.lightest();
      }
    }
    loads[bin] += cost;
    return bin;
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
