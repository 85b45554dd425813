package io.splitwarden.planner;

/**
 * Finds the lightest of some bins. A bin is in three heaps (its host's, its rack's and the whole
 * plan's) and most are seldom asked, so a heap catches up with grown loads only when it is asked.
 */
final class BinHeap {
  static final int NO_BIN = -1;

  private final double[] loads;
  private final int[] bins;
  private final double[] loadsLastSeen;

  BinHeap(int[] bins, double[] loads) {
    this.bins = bins;
    this.loads = loads;
    loadsLastSeen = new double[bins.length];
  }

  static BinHeap[] forEach(Groups groups, double[] loads) {
    BinHeap[] heaps = new BinHeap[groups.count()];
    for (int group = 0; group < heaps.length; group++) {
      heaps[group] = new BinHeap(groups.members(group), loads);
    }
    return heaps;
  }

  int lightest() {
    if (bins.length == 0) {
      return NO_BIN;
    }
    while (loadsLastSeen[0] != loads[bins[0]]) {
      sinkTop();
    }
    return bins[0];
  }

  private void sinkTop() {
    int bin = bins[0];
    double load = loads[bin];
    int at = 0;
    for (int child = 1; child < bins.length; child = 2 * at + 1) {
      if (child + 1 < bins.length && loadsLastSeen[child + 1] < loadsLastSeen[child]) {
        child++;
      }
      if (loadsLastSeen[child] >= load) {
        break;
      }
      bins[at] = bins[child];
      loadsLastSeen[at] = loadsLastSeen[child];
      at = child;
    }
    bins[at] = bin;
    loadsLastSeen[at] = load;
  }
}
