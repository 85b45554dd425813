package io.splitwarden.planner;

import java.util.ArrayList;
import java.util.List;

/** Splits given one by one. */
final class FakeSplits implements SplitSource {
  private final List<Long> lengths = new ArrayList<>();
  private final List<String[]> hosts = new ArrayList<>();

  FakeSplits add(long length, String... on) {
    return addMany(1, length, on);
  }

  FakeSplits addMany(int count, long length, String... on) {
    for (int i = 0; i < count; i++) {
      lengths.add(length);
      hosts.add(on);
    }
    return this;
  }

  @Override
  public int size() {
    return lengths.size();
  }

  @Override
  public long length(int split) {
    return lengths.get(split);
  }

  @Override
  public String[] hosts(int split) {
    return hosts.get(split);
  }
}
