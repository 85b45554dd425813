package io.splitwarden.ledger;

import com.google.auto.value.AutoValue;

/** One reason why two counts differ, or a difference that has no known reason. */
@AutoValue
public abstract class Difference {
  /** The cause of a difference that nothing accounts for. */
  public static final String UNEXPLAINED = "unexplained";

  public abstract TaskKind kind();

  /** The count that differs from the one before it: planned, requested, granted or launched. */
  public abstract String column();

  /** By how much this cause raises the count; negative if it lowers it. */
  public abstract long count();

  /** A short fixed name, for scripts. */
  public abstract String cause();

  public abstract String text();

  public static Difference of(TaskKind kind, String column, long count, String cause, String text) {
    return new AutoValue_Difference(kind, column, count, cause, text);
  }

  public final boolean explained() {
    return !cause().equals(UNEXPLAINED);
  }

  /** The difference in one line, such as "maps requested +1: retries after a failure". */
  public final String describe() {
    return kind().plural()
        + " "
        + column()
        + " "
        + (count() > 0 ? "+" : "")
        + count()
        + ": "
        + text();
  }
}
