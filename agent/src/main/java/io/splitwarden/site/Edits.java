package io.splitwarden.site;

import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Changes to a configuration that can be taken back, each value's source included. */
public final class Edits {
  /** What job.xml names as the source of an edited value. */
  static final String SOURCE = "splitwarden";

  private final Map<String, Change> changes = new TreeMap<>();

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
    Change change = changes.get(key);
    if (change == null) {
      change = new Change();
      change.original = conf.getRaw(key);
      change.source = source(conf, key);
      changes.put(key, change);
    }
    change.written = value.toString();
    conf.set(key, change.written, SOURCE);
  }

  /** Adds to the end of a key's value, without expanding the variables in it. */
  public void append(Configuration conf, String key, String separator, Object item) {
    String before = conf.getRaw(key);
    set(conf, key, before == null || before.isEmpty() ? item : before + separator + item);
  }

  /** Puts the keys back, in this or a copied configuration, unless someone has set them since. */
  public void undo(Configuration conf) {
    changes.forEach((key, change) -> change.undo(conf, key));
  }

  private static final class Change {
    @Nullable String original;
    @Nullable String source;
    String written = "";

    void undo(Configuration conf, String key) {
      if (!written.equals(conf.getRaw(key))) {
        return;
      }
      if (original == null) {
        conf.unset(key);
      } else {
        conf.set(key, original, source);
      }
    }
  }
}
