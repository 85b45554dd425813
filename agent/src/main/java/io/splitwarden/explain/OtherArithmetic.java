package io.splitwarden.explain;

import static io.splitwarden.text.Plain.count;
import static org.apache.hadoop.mapreduce.MRJobConfig.NUM_MAPS;
import static org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MAXSIZE;
import static org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MINSIZE;

import io.splitwarden.planner.Bytes;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.text.Plain;
import io.splitwarden.text.Sizes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;

/** Explains a format that has its own {@code getSplits}: by its one setting, or by the facts. */
final class OtherArithmetic {
  private static final int LONGEST_NAMES = 200;
  private static final String IGNORED = "no effect: this format ignores it";

  private final JobConf conf;
  private final Format format;
  private final JobSplits splits;

  OtherArithmetic(JobConf conf, Format format, JobSplits splits) {
    this.conf = conf;
    this.format = format;
    this.splits = splits;
  }

  Explanation explain() {
    switch (format.libraryClassOf("getSplits")) {
      case "NLineInputFormat":
        return bySetting(
            NLineInputFormat.LINES_PER_MAP,
            "starts a split after that many lines, and with each file");
      case "CombineFileInputFormat":
        return Setting.isChosen(conf, SPLIT_MAXSIZE)
            ? bySetting(
                SPLIT_MAXSIZE,
                "packs blocks by host, then by rack, up to that many bytes unless its code sets a size")
            : combinedWithoutLimit();
      case "DBInputFormat":
      case "DataDrivenDBInputFormat":
        return bySetting(NUM_MAPS, "divides the rows into that many ranges");
      default:
        return unknown();
    }
  }

  private Explanation bySetting(String key, String rule) {
    Setting setting = Setting.of(conf, key, "sets the split size");
    List<Setting> settings = chosen(key, IGNORED);
    settings.add(0, setting);
    return Explanation.of(
        head() + ": " + key + " is " + setting.value() + ", and the format " + rule,
        "For fewer maps, " + (key.equals(NUM_MAPS) ? "lower " : "raise ") + key + ".",
        facts(),
        settings);
  }

  private Explanation combinedWithoutLimit() {
    return Explanation.of(
        head()
            + ": "
            + SPLIT_MAXSIZE
            + " is unset, so the format packs blocks by host and rack without limit, unless its code sets one",
        "For more maps, set " + SPLIT_MAXSIZE + ", in bytes.",
        facts(),
        chosen(SPLIT_MAXSIZE, IGNORED));
  }

  private Explanation unknown() {
    return Explanation.of(
        head() + ", whose arithmetic Splitwarden does not know",
        "See the format's documentation for the settings that size its splits.",
        facts(),
        chosen("", "not known: it depends on the format"));
  }

  private String head() {
    return count(splits.size(), "split") + " from " + Plain.shortened(format.name(), LONGEST_NAMES);
  }

  private List<Setting> chosen(String except, String effect) {
    return Stream.of(SPLIT_MINSIZE, SPLIT_MAXSIZE, NUM_MAPS)
        .filter(key -> !key.equals(except) && Setting.isChosen(conf, key))
        .map(key -> Setting.of(conf, key, effect))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private List<String> facts() {
    long bytes = 0;
    int unknown = 0;
    for (int split = 0; split < splits.size(); split++) {
      bytes = Bytes.add(bytes, Math.max(0, splits.length(split)));
      unknown += splits.length(split) > 0 ? 0 : 1;
    }
    String classes =
        splits.classes().stream().map(Class::getName).collect(Collectors.joining(", "));
    List<String> facts = new ArrayList<>();
    facts.add("The splits report " + Sizes.format(bytes) + " in all.");
    if (unknown > 0) {
      facts.add("No length is reported by " + count(unknown, "split") + ".");
    }
    facts.add("Their class is " + Plain.shortened(classes, LONGEST_NAMES) + ".");
    return facts;
  }
}
