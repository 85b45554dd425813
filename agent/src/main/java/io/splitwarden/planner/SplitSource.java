package io.splitwarden.planner;

import org.jspecify.annotations.Nullable;

/** The lengths and hosts of a job's splits, exactly as its input format reports them. */
public interface SplitSource {
  int size();

  /** The split's bytes. Zero or less means unknown, not empty. */
  long length(int split);

  /** The hosts with a copy of the split. May hold nulls, repeats and {@code localhost}. */
  String @Nullable [] hosts(int split);
}
