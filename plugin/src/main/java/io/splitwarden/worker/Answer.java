package io.splitwarden.worker;

import org.apache.hadoop.mapred.JvmTask;

/**
 * The AM's answer to a {@link Request}, spelled with the two fields of Hadoop's {@code JvmTask}.
 * {@link #RUN_HERE} and {@link #EXIT} are stock Hadoop's own answers.
 */
public enum Answer {
  RUN_HERE(true, false),
  RUN_IN_PLAIN_JVM(true, true),
  START_WARM_JVM(false, false),
  EXIT(false, true);

  private final boolean hasTask;
  private final boolean shouldDie;

  Answer(boolean hasTask, boolean shouldDie) {
    this.hasTask = hasTask;
    this.shouldDie = shouldDie;
  }

  static Answer of(JvmTask reply) {
    if (reply.getTask() != null) {
      return reply.shouldDie() ? RUN_IN_PLAIN_JVM : RUN_HERE;
    }
    return reply.shouldDie() ? EXIT : START_WARM_JVM;
  }

  public boolean hasTask() {
    return hasTask;
  }

  public boolean shouldDie() {
    return shouldDie;
  }
}
