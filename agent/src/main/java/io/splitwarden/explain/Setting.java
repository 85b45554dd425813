package io.splitwarden.explain;

import com.google.auto.value.AutoValue;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.text.Plain;
import java.io.File;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** A configuration key, where its value came from, and what it did to the splits. */
@AutoValue
public abstract class Setting {
  private static final String DEFAULT = "default";
  private static final int LONGEST_VALUE = 60;

  public abstract String key();

  public abstract String value();

  public abstract String source();

  public abstract String effect();

  static Setting of(Configuration conf, String key, String effect) {
    String value = Plain.shortened(conf.getTrimmed(key, "unset"), LONGEST_VALUE);
    return new AutoValue_Setting(key, value, sourceOf(conf, key), effect);
  }

  /** Whether someone chose the value. */
  static boolean isChosen(Configuration conf, String key) {
    return !sourceOf(conf, key).equals(DEFAULT);
  }

  static String sourceOf(Configuration conf, String key) {
    String[] sources = conf.get(key) == null ? null : conf.getPropertySources(key);
    if (sources == null || sources.length == 0 || sources[0].endsWith("-default.xml")) {
      return DEFAULT;
    }
    String source = sources[0];
    if (source.equals("from command line")) {
      return "the command line";
    }
    // Hadoop 2 spells it "programatically".
    if (source.startsWith("program")) {
      boolean forced = key.equals(MRJobConfig.NUM_MAPS) && !JobDescriptions.runsOnYarn(conf);
      return forced && "1".equals(conf.get(key)) ? "the local job runner" : "the job's code";
    }
    if (source.startsWith("because ")) {
      return "its old name " + source.replaceAll("^because | is deprecated$", "");
    }
    return source.endsWith(".xml") ? new File(source).getName() : source;
  }

  /** Reads a number as Hadoop does, but names the key and the fix where Hadoop names neither. */
  static long number(Configuration conf, String key, long unset) {
    try {
      return conf.getLong(key, unset);
    } catch (NumberFormatException e) {
      Setting bad = of(conf, key, "");
      throw new IllegalArgumentException(
          key
              + "="
              + bad.value()
              + " (from "
              + bad.source()
              + ") must be a plain whole number: Hadoop reads no unit here, so 128 MiB is 134217728",
          e);
    }
  }
}
