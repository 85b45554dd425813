package io.splitwarden.policy;

import static io.splitwarden.policy.Policy.PREFIX;

import com.google.auto.value.AutoValue;
import io.splitwarden.text.Plain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/** What a job's owner may say: a tighter cap, and whether the job can be merged or cut. */
@AutoValue
public abstract class JobOptions {
  public static final String MAX_MAPS = PREFIX + "job.max-maps";
  public static final String MERGEABLE = PREFIX + "job.mergeable";
  public static final String CUTTABLE = PREFIX + "job.cuttable";

  static final List<String> KEYS =
      Collections.unmodifiableList(Arrays.asList(MAX_MAPS, MERGEABLE, CUTTABLE));

  /** Starts from a job that says nothing. */
  public static Builder builder() {
    return new AutoValue_JobOptions.Builder().ignored(Collections.emptyList());
  }

  /**
   * Reads a job's {@code splitwarden.} properties. The job's configuration holds the site file too,
   * so only values that differ from the policy's count as attempts to override it.
   */
  public static JobOptions parse(Map<String, String> properties, Policy policy) {
    Builder options = builder();
    List<String> ignored = new ArrayList<>();
    for (Map.Entry<String, String> property : new TreeMap<>(properties).entrySet()) {
      String key = Values.normalized(property.getKey());
      String value = property.getValue().trim();
      String shownKey = Plain.line(Plain.shortened(property.getKey(), 100));
      try {
        if (key.equals(MAX_MAPS)) {
          options.maxMaps(Values.mapLimit(value));
        } else if (key.equals(MERGEABLE)) {
          options.mergeable(Optional.of(Values.flag(value)));
        } else if (key.equals(CUTTABLE)) {
          options.cuttable(Optional.of(Values.flag(value)));
        } else if (!value.equals(policy.entries().get(key))) {
          ignored.add(
              shownKey
                  + ": a job cannot set this; the nearest that it can is "
                  + Spelling.nearest(key, KEYS));
        }
      } catch (BadValue bad) {
        ignored.add(
            shownKey + " = \"" + Plain.line(Plain.shortened(value, 40)) + "\": " + bad.fix());
        forbidInDoubt(key, options);
      }
    }
    return options.ignored(ignored).build();
  }

  /** An unreadable answer may have meant "false", and then merging or cutting would do harm. */
  private static void forbidInDoubt(String key, Builder options) {
    if (key.equals(MERGEABLE)) {
      options.mergeable(Optional.of(false));
    } else if (key.equals(CUTTABLE)) {
      options.cuttable(Optional.of(false));
    }
  }

  public abstract OptionalInt maxMaps();

  /** True vouches in place of the proof, and false forbids. */
  public abstract Optional<Boolean> mergeable();

  /** True vouches in place of the proof, and false forbids. */
  public abstract Optional<Boolean> cuttable();

  /** "key: why" for each setting of the job's that has no effect. */
  public abstract List<String> ignored();

  /** The tighter of the operator's cap and the job's. */
  public OptionalInt cap(Settings settings) {
    return tightens(settings) ? maxMaps() : settings.maxMaps();
  }

  /** Whether the job's own cap is the one in force. */
  public boolean tightens(Settings settings) {
    return maxMaps().isPresent()
        && (!settings.maxMaps().isPresent()
            || maxMaps().getAsInt() < settings.maxMaps().getAsInt());
  }

  /** {@link #ignored}, and the job's cap if it is looser than the operator's. */
  public List<String> ignoredUnder(Settings settings) {
    List<String> all = new ArrayList<>(ignored());
    int operatorCap = settings.maxMaps().orElse(Integer.MAX_VALUE);
    if (maxMaps().orElse(0) > operatorCap) {
      all.add(0, MAX_MAPS + ": a job can only tighten the cap of " + operatorCap);
    }
    return all;
  }

  /** Builds {@link JobOptions}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder maxMaps(OptionalInt maps);

    public abstract Builder mergeable(Optional<Boolean> answer);

    public abstract Builder cuttable(Optional<Boolean> answer);

    public abstract Builder ignored(List<String> explanations);

    public abstract JobOptions build();
  }
}
