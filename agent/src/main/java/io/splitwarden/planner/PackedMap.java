package io.splitwarden.planner;

/** One map of a {@link Packing}. */
final class PackedMap {
  final int[] members;
  final long bytes;
  final double cost;
  final String[] hosts;

  PackedMap(int[] members, long bytes, double cost, String[] hosts) {
    this.members = members;
    this.bytes = bytes;
    this.cost = cost;
    this.hosts = hosts;
  }
}
