package io.splitwarden.policy;

import com.google.auto.value.AutoValue;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** The policy's values for one job. */
@AutoValue
public abstract class Settings {
  /** What opening a split costs, as the bytes that a light mapper gets through in that time. */
  private static final long DEFAULT_SPLIT_COST_BYTES = 12 << 10;

  /** The values when the policy sets nothing. */
  public static Builder defaults() {
    return new AutoValue_Settings.Builder()
        .mode(Mode.LOG)
        .maxMergedBytes(4L << 30)
        .splitCostBytes(DEFAULT_SPLIT_COST_BYTES)
        .allowFewerOutputFiles(false)
        .rejectOnError(false);
  }

  /** The rule that matched, if any did. */
  public abstract Optional<String> rule();

  public abstract Mode mode();

  public abstract OptionalInt maxMaps();

  public abstract OptionalInt rejectAbove();

  public abstract long maxMergedBytes();

  public abstract OptionalLong targetBytes();

  public abstract long splitCostBytes();

  public abstract boolean allowFewerOutputFiles();

  public abstract boolean rejectOnError();

  /** Empty means the default folder. */
  public abstract Optional<String> auditDir();

  public abstract Builder toBuilder();

  /** For messages: "rule etl", or "the default rule". */
  public String ruleDescription() {
    return rule().map(name -> "rule " + name).orElse("the default rule");
  }

  /** Builds {@link Settings}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder rule(String name);

    public abstract Builder mode(Mode mode);

    public abstract Builder maxMaps(OptionalInt maps);

    public abstract Builder rejectAbove(OptionalInt maps);

    public abstract Builder maxMergedBytes(long bytes);

    public abstract Builder targetBytes(OptionalLong bytes);

    public abstract Builder splitCostBytes(long bytes);

    public abstract Builder allowFewerOutputFiles(boolean allow);

    public abstract Builder rejectOnError(boolean reject);

    public abstract Builder auditDir(String dir);

    public abstract Settings build();
  }
}
