package io.splitwarden.ladder;

import java.util.Locale;

/** What is done to a job's plan. */
public enum Action {
  /** The job runs as on stock Hadoop. */
  NONE,
  /** Oversized splits become several maps. */
  CUT,
  /** Each map runs several splits. */
  MERGE,
  /** The stock tasks run one after another in a few warm containers. */
  REUSE,
  /** The stock tasks run a few at a time. */
  THROTTLE,
  /** The submit fails. */
  REJECT;

  /** As spelled in records. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
