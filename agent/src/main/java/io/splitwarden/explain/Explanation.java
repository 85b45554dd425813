package io.splitwarden.explain;

import com.google.auto.value.AutoValue;
import java.util.List;

/**
 * Why a job has its number of splits. Paths in it are the user's text, shortened but not escaped.
 */
@AutoValue
public abstract class Explanation {
  static Explanation of(
      String summary, String advice, List<String> details, List<Setting> settings) {
    return new AutoValue_Explanation(summary, advice, details, settings);
  }

  /** One sentence of bounded length, without a full stop. */
  public abstract String summary();

  /** What the job's owner can change to get fewer maps, or more where there are too few. */
  public abstract String advice();

  /** The formula with this job's numbers, and each rule that shaped the count. */
  public abstract List<String> details();

  /** The settings that enter the count, and those that were set but do not. */
  public abstract List<Setting> settings();
}
