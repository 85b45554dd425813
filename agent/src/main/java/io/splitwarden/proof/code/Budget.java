package io.splitwarden.proof.code;

/** Bounds a proof's time and memory by counting its work, so a verdict never depends on load. */
public final class Budget {
  static final int MAX_CLASSES = 2_000;
  static final int MAX_CLASS_BYTES = 4 << 20;
  static final int MAX_STEPS = 2_000_000;

  private long steps;
  private int classes;

  public void spend(long work) {
    steps += work;
    if (steps > MAX_STEPS) {
      throw new Unproven("the job's code needs more than the proof's " + MAX_STEPS + " steps");
    }
  }

  void spendOnClass(int bytes) {
    if (++classes > MAX_CLASSES) {
      throw new Unproven("the job reaches more than the proof's " + MAX_CLASSES + " classes");
    }
    spend(bytes / 16);
  }
}
