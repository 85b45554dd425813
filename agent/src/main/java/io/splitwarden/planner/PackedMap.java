package io.splitwarden.planner;

/** One map of a {@link Packing}. A {@link MapBuilder} fills it in. */
final class PackedMap {
  final int[] members;
  long bytes;
  double cost;

  /** The bytes, with a guess for each member of unknown length. */
  double weight;

  /** The part of the weight that is on the first host. */
  double localWeight;

  String[] hosts = {};

  PackedMap(int... members) {
    this.members = members;
  }
}
