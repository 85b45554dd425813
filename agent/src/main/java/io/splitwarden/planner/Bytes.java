package io.splitwarden.planner;

/** Arithmetic on split lengths, which formats may report as anything up to the largest long. */
public final class Bytes {
  private Bytes() {}

  /** The sum of two counts that are not negative, or the largest long if it would wrap. */
  public static long add(long first, long second) {
    long sum = first + second;
    return sum < 0 ? Long.MAX_VALUE : sum;
  }
}
