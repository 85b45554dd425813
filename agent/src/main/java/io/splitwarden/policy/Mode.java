package io.splitwarden.policy;

import java.util.Locale;

/** How far the policy goes. */
public enum Mode {
  OFF,
  LOG,
  CAP,
  REBALANCE;

  /** Whether this mode may change or reject a job. */
  public boolean enforces() {
    return this == CAP || this == REBALANCE;
  }

  /** As spelled in the policy and in records. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
