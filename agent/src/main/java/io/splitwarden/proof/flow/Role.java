package io.splitwarden.proof.flow;

/** On whose behalf code runs, which decides what it may do. */
public enum Role {
  /** Runs no code; owns the objects that the JDK and Hadoop keep for the life of the JVM. */
  JVM,
  /** One class's static initializer. */
  INITIALIZER,
  /** A member's split, input format and record reader. */
  READER,
  MAPPER,
  /** The partitioner, which all members of a map share. */
  PARTITIONER,
  /** The combiner, which they share too, and which gets other batches than on stock Hadoop. */
  COMBINER,
  /** Any other part that they share: a comparator, the record writer. */
  SHARED,
  REDUCER;

  boolean outlivesTasks() {
    return this == JVM || this == INITIALIZER;
  }
}
