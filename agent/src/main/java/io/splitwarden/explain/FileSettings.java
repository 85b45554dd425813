package io.splitwarden.explain;

import static org.apache.hadoop.mapreduce.MRJobConfig.NUM_MAPS;
import static org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MAXSIZE;
import static org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MINSIZE;

import io.splitwarden.explain.SizeRule.Term;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.jspecify.annotations.Nullable;

/** What each setting that people reach for did to FileInputFormat's splits. */
final class FileSettings {
  private static final String DECIDES = "sets the split size";
  private static final String NONE = "no effect: ";

  private final Configuration conf;
  private final SizeRule rule;
  private final @Nullable Term decider;
  private final List<Setting> settings = new ArrayList<>();

  /** The decider is null if no file can be cut. */
  FileSettings(Configuration conf, SizeRule rule, @Nullable Term decider) {
    this.conf = conf;
    this.rule = rule;
    this.decider = decider;
  }

  List<Setting> list() {
    add(SPLIT_MINSIZE, decider == Term.MIN ? DECIDES : NONE + "the split size is above it");
    if (rule.newApi) {
      add(SPLIT_MAXSIZE, effectOfMax());
      addIfChosen(NUM_MAPS, "the new API ignores this hint");
    } else {
      add(NUM_MAPS, effectOfHint());
      addIfChosen(SPLIT_MAXSIZE, "the old API ignores it");
    }
    addIfChosen("dfs.blocksize", "files keep the block size that they were written with");
    addIfChosen(CombineFileInputFormat.SPLIT_MINSIZE_PERNODE, "only combining formats read it");
    addIfChosen(CombineFileInputFormat.SPLIT_MINSIZE_PERRACK, "only combining formats read it");
    addIfChosen(NLineInputFormat.LINES_PER_MAP, "only NLineInputFormat reads it");
    return settings;
  }

  private String effectOfMax() {
    if (decider == Term.MAX) {
      return DECIDES + (rule.ceiling < SizeRule.SUSPICIOUS_BYTES ? "; it is in bytes" : "");
    }
    if (decider == Term.FORMAT_MIN) {
      return NONE + "the format's own minimum beats it";
    }
    return NONE + (rule.min >= rule.ceiling ? "min beats max" : "the split size is below it");
  }

  private String effectOfHint() {
    if (decider == Term.GOAL) {
      return "the old API divides the input by it; it can raise the count, but cannot lower it";
    }
    return NONE
        + (decider == Term.BLOCK
            ? "it cannot lower the count, as the goal is above the block size"
            : "a minimum size beats the goal");
  }

  private void add(String key, String effect) {
    settings.add(Setting.of(conf, key, decider == null ? NONE + "no file can be split" : effect));
  }

  private void addIfChosen(String key, String whyNoEffect) {
    if (Setting.isChosen(conf, key)) {
      settings.add(Setting.of(conf, key, NONE + whyNoEffect));
    }
  }
}
