package io.splitwarden.ledger;

/** Task attempts by why they wanted a container, and by what became of the wish. */
public final class AttemptCounts {
  /** Tasks that an earlier AM attempt had finished, and that need no attempt. */
  public long recovered;

  public long first;

  /** Attempts that follow a failed one, or one whose output could not be fetched. */
  public long retries;

  public long speculative;

  /** Attempts that follow a killed one: preemption, a lost node, an operator. */
  public long reruns;

  /** Attempts that were given a container that had run a task before. */
  public long inWarmContainer;

  /** Attempts that ran inside the AM. */
  public long inAm;

  /** Attempts that were killed while they waited for a container. */
  public long cancelled;

  /** Attempts that had no container yet when the record was written. */
  public long waiting;

  /** Attempts that were given a container and had not started in it. */
  public long unlaunched;

  /** All attempts that wanted a container. */
  public long total() {
    return first + retries + speculative + reruns;
  }
}
