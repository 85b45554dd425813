package io.splitwarden.planner;

/** How much work a map should get, and the order in which to hand the splits out. */
final class Workload {
  /** Splits whose costs differ by less than this part of a fair load need no order. */
  private static final int COST_CLASSES = 1024;

  private static final int MOST_REFINEMENTS = 8;

  private final SplitTable splits;
  private final double fairLoad;

  Workload(SplitTable splits, int bins) {
    this.splits = splits;
    double load = Double.POSITIVE_INFINITY;
    for (int round = 0; round < MOST_REFINEMENTS; round++) {
      double refined = averageWithout(load, bins);
      if (refined >= load) {
        break;
      }
      load = refined;
    }
    fairLoad = load;
  }

  /** The average load of the other bins, once each split above {@code oversized} has its own. */
  private double averageWithout(double oversized, int bins) {
    double cost = 0;
    int binsLeft = bins;
    for (int split = 0; split < splits.size(); split++) {
      if (splits.cost(split) > oversized) {
        binsLeft--;
      } else {
        cost += splits.cost(split);
      }
    }
    return binsLeft > 0 ? cost / binsLeft : oversized;
  }

  /** The cost of each map in an even plan, apart from maps that one oversized split fills. */
  double fairLoad() {
    return fairLoad;
  }

  /** The splits by falling cost. Those of unknown length come last, to even out what is known. */
  int[] costliestFirst() {
    double classesPerByte = COST_CLASSES / fairLoad;
    return new Groups(splits.size(), COST_CLASSES + 2, split -> rank(split, classesPerByte))
        .concatenated();
  }

  private int rank(int split, double classesPerByte) {
    if (splits.length(split) == 0) {
      return COST_CLASSES + 1;
    }
    return COST_CLASSES - Math.min(COST_CLASSES, (int) (splits.cost(split) * classesPerByte));
  }
}
