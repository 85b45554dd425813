package io.splitwarden.ladder;

import com.google.auto.value.AutoValue;
import java.util.Optional;
import java.util.OptionalInt;

/** The rung that a job takes, and why. */
@AutoValue
public abstract class Decision {
  /** A decision that sets no number of containers. */
  public static Decision of(Action action, int maps, String reason) {
    return new AutoValue_Decision(action, maps, OptionalInt.empty(), reason, Optional.empty());
  }

  /** A decision that holds the job's maps to a number of containers. */
  public static Decision capped(Action action, int maps, int cap, String reason) {
    return new AutoValue_Decision(action, maps, OptionalInt.of(cap), reason, Optional.empty());
  }

  static Decision logged(int maps, String reason, Decision wouldHave) {
    return new AutoValue_Decision(
        Action.NONE, maps, OptionalInt.empty(), reason, Optional.of(wouldHave));
  }

  public abstract Action action();

  /** The map tasks that are left. */
  public abstract int maps();

  /** The most map containers at one time; present for merge, reuse and throttle. */
  public abstract OptionalInt cap();

  /** One sentence, with no capital and no full stop. */
  public abstract String reason();

  /** In log mode, what the limits would have done. */
  public abstract Optional<Decision> wouldHave();
}
