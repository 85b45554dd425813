package io.splitwarden.ledger;

import com.google.auto.value.AutoValue;

/** Names one attempt of one task. */
@AutoValue
public abstract class AttemptKey {
  public abstract TaskKind kind();

  public abstract int task();

  public abstract int attempt();

  public static AttemptKey of(TaskKind kind, int task, int attempt) {
    return new AutoValue_AttemptKey(kind, task, attempt);
  }
}
