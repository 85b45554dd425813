package io.splitwarden.explain;

import static org.apache.hadoop.mapreduce.MRJobConfig.NUM_MAPS;
import static org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MAXSIZE;
import static org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MINSIZE;

import org.apache.hadoop.conf.Configuration;

/** FileInputFormat's {@code max(min, min(ceiling, block size))}, with one job's settings. */
final class SizeRule {
  /** The last split of a file may be this many split sizes long. */
  static final double TAIL = 1.1;

  /** A split size below this was more likely meant in other units than meant. */
  static final long SUSPICIOUS_BYTES = 1 << 20;

  /** The term of the formula that set the size. */
  enum Term {
    MIN,
    MAX,
    /** The old API's ceiling: the input's bytes over the hinted number of maps. */
    GOAL,
    BLOCK,
    /** A floor in the format's code, such as a sequence file's sync interval. */
    FORMAT_MIN
  }

  final boolean newApi;
  final long min;
  final long hintedMaps;
  final long ceiling;

  SizeRule(Configuration conf, boolean newApi, long inputBytes) {
    this.newApi = newApi;
    min = Math.max(1, Setting.number(conf, SPLIT_MINSIZE, 1));
    hintedMaps = newApi ? 0 : Setting.number(conf, NUM_MAPS, 1);
    ceiling =
        newApi
            ? Setting.number(conf, SPLIT_MAXSIZE, Long.MAX_VALUE)
            : inputBytes / Math.max(1, hintedMaps);
  }

  long size(long blockSize) {
    return Math.max(min, Math.min(ceiling, blockSize));
  }

  Term decider(long blockSize) {
    if (min > 1 && min >= Math.min(ceiling, blockSize)) {
      return Term.MIN;
    }
    if (ceiling > blockSize) {
      return Term.BLOCK;
    }
    return newApi ? Term.MAX : Term.GOAL;
  }

  /** How many splits a file of this length gets, if it may be cut. */
  long pieces(long length, long blockSize) {
    return 1 + (long) Math.max(0, Math.ceil((double) length / (double) size(blockSize) - TAIL));
  }

  /** Names a term as the cause of a size, as in "every 10,000 bytes, set by ...". */
  String describe(Term term, Configuration conf) {
    switch (term) {
      case MIN:
        return chosen(conf, SPLIT_MINSIZE) + (min > ceiling && newApi ? ", as min beats max" : "");
      case MAX:
        return chosen(conf, SPLIT_MAXSIZE);
      case GOAL:
        return "the input's size divided by " + chosen(conf, NUM_MAPS);
      case FORMAT_MIN:
        return "the input format's own minimum";
      default:
        return "the block size";
    }
  }

  private static String chosen(Configuration conf, String key) {
    Setting setting = Setting.of(conf, key, "");
    return key + "=" + setting.value() + " (" + setting.source() + ")";
  }

  /** What to change when a term makes splits too small. */
  static String remedy(Term term) {
    if (term == Term.GOAL) {
      return "Lower " + NUM_MAPS + ", or raise " + SPLIT_MINSIZE + ".";
    }
    if (term == Term.MAX) {
      return "Unset " + SPLIT_MAXSIZE + ", or give it in bytes: 128 MiB is 134217728.";
    }
    return "Raise " + SPLIT_MINSIZE + ", which is in bytes: 128 MiB is 134217728.";
  }
}
