package io.splitwarden.planner;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The numbers below a bound, sorted into groups by counting, and ascending within each. */
final class Groups {
  private final int[] items;
  private final int[] starts;

  Groups(int itemCount, int groupCount, IntUnaryOperator groupOf) {
    starts = new int[groupCount + 1];
    for (int item = 0; item < itemCount; item++) {
      starts[groupOf.applyAsInt(item) + 1]++;
    }
    for (int group = 0; group < groupCount; group++) {
      starts[group + 1] += starts[group];
    }
    items = new int[itemCount];
    int[] next = starts.clone();
    for (int item = 0; item < itemCount; item++) {
      items[next[groupOf.applyAsInt(item)]++] = item;
    }
  }

  int count() {
    return starts.length - 1;
  }

  int[] members(int group) {
    return Arrays.copyOfRange(items, starts[group], starts[group + 1]);
  }

  /** Every group's members, one group after another. Not a copy. */
  int[] concatenated() {
    return items;
  }
}
