package io.splitwarden.bench.planning;

import io.splitwarden.bench.planning.Groupers.Group;
import java.util.Arrays;
import java.util.List;

/**
 * How good a plan is, worked out from its groups alone.
 *
 * @param imbalance the costliest map over a bound that no plan within the cap can beat
 * @param nodeLocal the share of bytes that have a replica on their map's first host
 */
record PlanQuality(int maps, double imbalance, double nodeLocal) {
  static PlanQuality of(MadeUpSplits splits, List<Group> groups, int cap) {
    double costliest = 0;
    double bytes = 0;
    double local = 0;
    for (Group group : groups) {
      double cost = 0;
      for (int split : group.members()) {
        cost += cost(splits, split);
        bytes += (double) splits.length(split);
        local += isLocal(splits, split, group) ? (double) splits.length(split) : 0;
      }
      costliest = Math.max(costliest, cost);
    }
    return new PlanQuality(groups.size(), costliest / lowerBound(splits, cap), local / bytes);
  }

  private static boolean isLocal(MadeUpSplits splits, int split, Group group) {
    return !group.hosts().isEmpty()
        && Arrays.asList(splits.hosts(split)).contains(group.hosts().get(0));
  }

  private static double cost(MadeUpSplits splits, int split) {
    return (double) (splits.length(split) + Groupers.SPLIT_COST);
  }

  /** Some map has the average; and of the k * cap + 1 largest splits, some map has k + 1. */
  private static double lowerBound(MadeUpSplits largestFirst, int cap) {
    double[] sums = new double[largestFirst.size() + 1];
    for (int split = 0; split < largestFirst.size(); split++) {
      sums[split + 1] = sums[split] + cost(largestFirst, split);
    }
    double bound = sums[largestFirst.size()] / cap;
    for (int k = 0; k * cap < largestFirst.size(); k++) {
      bound = Math.max(bound, sums[k * cap + 1] - sums[k * cap - k]);
    }
    return bound;
  }
}
