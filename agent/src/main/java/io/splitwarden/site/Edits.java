package io.splitwarden.site;

import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Changes to a configuration that can be taken back, each value's source included. */
public final class Edits {
  private final Map<String, Original> originals = new TreeMap<>();

  /** Whether the job set this key itself, rather than taking it from the cluster's files. */
  public static boolean setByJob(Configuration conf, String key) {
    String source = source(conf, key);
    return source != null && !source.endsWith("-default.xml") && !source.endsWith("-site.xml");
  }

  /** Whether anyone, job or operator, set this key. */
  public static boolean setByAnyone(Configuration conf, String key) {
    String source = source(conf, key);
    return source != null && !source.endsWith("-default.xml");
  }

  private static @Nullable String source(Configuration conf, String key) {
    String[] sources = conf.getRaw(key) == null ? null : conf.getPropertySources(key);
    return sources == null || sources.length == 0 ? null : sources[0];
  }

  /** Sets a key, remembering what it held first. */
  public void set(Configuration conf, String key, Object value) {
    if (!originals.containsKey(key)) {
      Original original = new Original();
      original.value = conf.getRaw(key);
      original.source = source(conf, key);
      originals.put(key, original);
    }
    conf.set(key, value.toString(), "splitwarden");
  }

  /** Adds to the end of a key's value, without expanding the variables in it. */
  public void append(Configuration conf, String key, String separator, Object item) {
    String before = conf.getRaw(key);
    set(conf, key, before == null || before.isEmpty() ? item : before + separator + item);
  }

  /** Puts every changed key back, in this or in a copy of the changed configuration. */
  public void undo(Configuration conf) {
    originals.forEach(
        (key, original) -> {
          if (original.value == null) {
            conf.unset(key);
          } else {
            conf.set(key, original.value, original.source);
          }
        });
  }

  private static final class Original {
    @Nullable String value;
    @Nullable String source;
  }
}
