package io.splitwarden.merge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * A configuration that one member of a proven job can leave to the next. Copying its thousand keys,
 * and searching them as each file is opened, would cost more than reading a small file.
 */
final class MemberConfiguration extends JobConf {
  /** The keys that differ from member to member. */
  private static final List<String> OWN_KEYS =
      Arrays.asList(
          MRJobConfig.TASK_ID,
          MRJobConfig.TASK_ATTEMPT_ID,
          MRJobConfig.TASK_PARTITION,
          MRJobConfig.MAP_INPUT_FILE,
          MRJobConfig.MAP_INPUT_START,
          MRJobConfig.MAP_INPUT_PATH);

  private final JobConf template;
  private final Set<String> unusedPrefixes = new HashSet<>();

  /** The job's own code is proven to set nothing, but the parts of Hadoop that it uses may. */
  private boolean changed;

  MemberConfiguration(JobConf template) {
    super(template);
    this.template = template;
  }

  /** Makes this a fresh copy of the template again; false if that cannot be done cheaply. */
  boolean reset() {
    for (String key : OWN_KEYS) {
      String value = template.getRaw(key);
      if (value == null) {
        super.unset(key);
      } else {
        set(key, value);
      }
    }
    return !changed;
  }

  @Override
  public void set(String name, String value, @Nullable String source) {
    changed |= !OWN_KEYS.contains(name);
    super.set(name, value, source);
  }

  @Override
  public synchronized void unset(String name) {
    changed = true;
    super.unset(name);
  }

  @Override
  public Map<String, String> getPropsWithPrefix(String prefix) {
    if (!changed && unusedPrefixes.contains(prefix)) {
      return new HashMap<>();
    }
    Map<String, String> found = super.getPropsWithPrefix(prefix);
    // None of the own keys, by any of its names, starts like this.
    if (found.isEmpty() && prefix.startsWith("mapreduce.job.")) {
      unusedPrefixes.add(prefix);
    }
    return found;
  }
}
