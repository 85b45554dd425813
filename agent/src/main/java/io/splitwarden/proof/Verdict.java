package io.splitwarden.proof;

import com.google.auto.value.AutoValue;

/** Whether something was proven about a job, and why or why not. */
@AutoValue
public abstract class Verdict {
  public static Verdict passed(String reason) {
    return new AutoValue_Verdict(true, reason);
  }

  public static Verdict failed(String reason) {
    return new AutoValue_Verdict(false, reason);
  }

  public abstract boolean proven();

  /** A clause that a job's owner can act on, with no capital and no full stop. */
  public abstract String reason();
}
