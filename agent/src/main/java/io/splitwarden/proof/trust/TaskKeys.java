package io.splitwarden.proof.trust;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The configuration keys whose value merging or cutting changes, under old and new names. */
public final class TaskKeys {
  private static final int LONGEST_KEY = 100;
  private static final Map<String, Effect> PREFIXES = new LinkedHashMap<>();

  /**
   * Uber mode says that the job is local, has no scratch folder, gives the attempt's id for the
   * task's, and sets its own number of attempts.
   */
  private static final List<String> OTHER_IN_APP_MASTER =
      Arrays.asList(
          ("mapreduce.framework.name mapreduce.jobtracker.address mapred.job.tracker"
                  + " mapreduce.job.local.dir job.local.dir mapreduce.task.id mapred.tip.id"
                  + " mapreduce.task.uberized mapreduce.map.maxattempts mapred.map.max.attempts"
                  + " mapreduce.reduce.maxattempts mapred.reduce.max.attempts")
              .split(" ", -1));

  static {
    add(
        Effect.SEES_MAP_COUNT,
        "mapreduce.job.maps mapred.map.tasks mapreduce.job.running.map.limit splitwarden."
            + " mapreduce.job.ubertask. mapreduce.task.uberized mapreduce.job.reduce.slowstart."
            + " mapred.reduce.slowstart. mapreduce.map.combine.minspills min.num.spills.for.combine"
            + " mapreduce.map.sort.spill.percent io.sort.spill.percent");
    add(
        Effect.SEES_CLASSES,
        "mapreduce.job.inputformat.class mapreduce.inputformat.class mapred.input.format.class"
            + " mapreduce.job.map.class mapreduce.map.class mapred.mapper.class"
            + " mapred.map.runner.class map.sort.class");
    add(
        Effect.SEES_TASK,
        "mapreduce.task.id mapreduce.task.attempt.id mapreduce.task.partition mapred.tip.id"
            + " mapred.task.id mapred.task.partition mapreduce.task.output.dir"
            + " mapred.work.output.dir");
    add(Effect.SEES_FILE, "mapreduce.map.input.file map.input.file");
    add(
        Effect.SEES_BOUNDS,
        "mapreduce.map.input.start mapreduce.map.input.length map.input.start map.input.length");
  }

  private TaskKeys() {}

  private static void add(Effect effect, String prefixes) {
    for (String prefix : prefixes.split(" ", -1)) {
      PREFIXES.put(prefix, effect);
    }
  }

  /** What reading the key reveals, or null if it reads the same in any plan. */
  public static @Nullable Effect revealedBy(String key) {
    String trimmed = key.trim();
    for (Map.Entry<String, Effect> entry : PREFIXES.entrySet()) {
      if (trimmed.startsWith(entry.getKey())) {
        return entry.getValue();
      }
    }
    return null;
  }

  /** Whether a task reads another value inside the AM than in a container. */
  public static boolean differsInAppMaster(String key) {
    return OTHER_IN_APP_MASTER.contains(key.trim());
  }

  /** What expanding the variables in a value reveals, or null if that is nothing. */
  public static @Nullable Effect revealedByVariables(String value) {
    Effect revealed = null;
    for (int at = value.indexOf("${");
        at >= 0 && revealed == null;
        at = value.indexOf("${", at + 1)) {
      revealed = revealedBy(value.substring(at + 2, Math.min(value.length(), at + LONGEST_KEY)));
    }
    return revealed;
  }

  /** Whether every key that starts with this text reads the same in any plan. */
  public static boolean isHarmlessStart(String start) {
    String trimmed = start.trim();
    for (String prefix : PREFIXES.keySet()) {
      if (prefix.startsWith(trimmed) || trimmed.startsWith(prefix)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a system property is the same in every container of a cluster. */
  public static boolean isFixedProperty(String name) {
    return name.equals("line.separator")
        || name.equals("file.separator")
        || name.equals("path.separator");
  }
}
