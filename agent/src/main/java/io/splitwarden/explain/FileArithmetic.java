package io.splitwarden.explain;

import static io.splitwarden.text.Plain.count;
import static org.apache.hadoop.mapreduce.MRJobConfig.NUM_MAPS;
import static org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MAXSIZE;
import static org.apache.hadoop.mapreduce.lib.input.FileInputFormat.SPLIT_MINSIZE;

import io.splitwarden.explain.Census.Sample;
import io.splitwarden.explain.SizeRule.Term;
import io.splitwarden.splits.FileRange;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.text.Sizes;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** Explains the splits of a format that keeps FileInputFormat's formula. */
final class FileArithmetic {
  private final JobConf conf;
  private final Format format;
  private final int splits;
  private final Census census;
  private final SizeRule rule;
  private final long blockSize;
  private final long splitSize;
  private final Term decider;

  FileArithmetic(JobConf conf, Format format, JobSplits splits, BlockSizes blockSizes) {
    this.conf = conf;
    this.format = format;
    this.splits = splits.size();
    census = new Census(splits, new Codecs(conf, format));
    rule = new SizeRule(conf, format.newApi(), census.bytes);
    Sample sample = census.sample;
    boolean cut = sample != null && sample.isCut();
    // With no file system to ask, a cut shows the block size whenever that is what decided it.
    long guess = sample != null && cut ? sample.firstPiece : BlockSizes.USUAL;
    blockSize = sample == null ? guess : blockSizes.of(sample.path).orElse(guess);
    splitSize = cut ? guess : rule.size(blockSize);
    decider = splitSize > rule.size(blockSize) ? Term.FORMAT_MIN : rule.decider(blockSize);
  }

  Explanation explain() {
    List<Setting> settings =
        new FileSettings(conf, rule, census.sample == null ? null : decider).list();
    return Explanation.of(summary(), advice(), details(), settings);
  }

  private String summary() {
    List<String> causes = new ArrayList<>();
    if (splits > census.files) {
      causes.add("files are cut every " + Words.size(splitSize) + ", set by " + cause());
    } else if (census.sample != null && keptWholeByFormat() == null) {
      // Only a minimum holds whatever the block size is, which no split shows here.
      causes.add(
          decider == Term.MIN
              ? "no file is cut at a split size of " + Words.size(splitSize) + ", set by " + cause()
              : "no file is large enough to be cut");
    }
    if (census.compressedFiles > 0) {
      causes.add(compressed());
    }
    if (keptWholeByFormat() != null) {
      causes.add(format.name() + " keeps files whole");
    }
    if (census.files > 1) {
      // With as many splits as files, the number of files is the cause and comes first.
      causes.add(2L * census.files > splits ? 0 : causes.size(), "files never share a split");
    }
    String facts =
        count(splits, "split")
            + " from "
            + count(census.files, "file")
            + " of "
            + Sizes.format(census.bytes);
    return facts
        + (census.files > 1 ? " in all" : "")
        + (causes.isEmpty() ? "" : ": " + String.join("; ", causes));
  }

  private String cause() {
    return rule.describe(decider, conf);
  }

  private String compressed() {
    return "the "
        + String.join(" or ", census.codecs)
        + " codec of "
        + (census.files > Census.MOST_NAMES_READ ? "at least " : "")
        + count(census.compressedFiles, "file")
        + " cannot be split";
  }

  /** A file that the formula would have cut, but the format's own {@code isSplitable} did not. */
  private @Nullable FileRange keptWholeByFormat() {
    FileRange longest = census.longestStart;
    return longest != null && !Codecs.decideFor(format) && isOversized(longest.length())
        ? longest
        : null;
  }

  private boolean isOversized(long length) {
    return (double) length > SizeRule.TAIL * (double) splitSize;
  }

  private List<String> details() {
    List<String> lines = new ArrayList<>();
    if (census.sample != null) {
      addFormula(lines);
      addCuts(census.sample, lines);
    }
    if (census.files > 1) {
      lines.add(
          "Files never share a split: "
              + count(census.files, "file")
              + " make at least as many maps.");
    }
    if (census.emptyFiles > 0) {
      lines.add("An empty file gets a map too, and there are " + census.emptyFiles + ".");
    }
    if (census.compressedFiles > 0) {
      lines.add("One map reads each whole, at any setting, as " + compressed() + ":");
      census.compressedExamples.forEach(file -> lines.add("  " + describe(file)));
    }
    FileRange whole = keptWholeByFormat();
    if (whole != null) {
      lines.add("The format's isSplitable keeps files whole, such as " + describe(whole) + ".");
    }
    return lines;
  }

  private static String describe(FileRange file) {
    return Words.path(file.path()) + " (" + Sizes.format(file.length()) + ")";
  }

  private void addFormula(List<String> lines) {
    if (!rule.newApi) {
      lines.add(
          "goal = input size / "
              + NUM_MAPS
              + " = "
              + Words.size(census.bytes)
              + " / "
              + Math.max(1, rule.hintedMaps)
              + " = "
              + Words.size(rule.ceiling));
    }
    String ceiling = rule.ceiling == Long.MAX_VALUE ? "no limit" : Words.size(rule.ceiling);
    lines.add(
        "split size = max(min, min("
            + (rule.newApi ? "max" : "goal")
            + ", block size)) = max("
            + Words.size(rule.min)
            + ", min("
            + ceiling
            + ", "
            + Words.size(blockSize)
            + ")) = "
            + Words.size(rule.size(blockSize)));
    if (decider == Term.FORMAT_MIN) {
      lines.add("The input format raises that to its own minimum, " + Words.size(splitSize) + ".");
    }
  }

  private void addCuts(Sample file, List<String> lines) {
    String name = Words.path(file.path) + " (" + Words.size(file.length()) + ")";
    lines.add(
        file.isCut()
            ? name
                + " makes "
                + count(file.pieces(), "split")
                + ": "
                + (file.pieces() - 1)
                + " x "
                + Words.size(splitSize)
                + " + "
                + Words.size(file.lastPiece)
                + "."
            : name + ", the largest file, makes 1 split.");
    if (file.lastPiece > splitSize && !isOversized(file.lastPiece)) {
      lines.add("Its tail joins the last split, which may be up to 1.1 split sizes long.");
    }
  }

  private String advice() {
    if (splits > 2L * census.files && splitSize < SizeRule.SUSPICIOUS_BYTES) {
      return "Splits of "
          + Words.size(splitSize)
          + " look like a slip. "
          + SizeRule.remedy(decider);
    }
    if (!census.compressedExamples.isEmpty()
        && (double) census.compressedExamples.get(0).length() > SizeRule.TAIL * BlockSizes.USUAL) {
      return "To spread a large compressed file over several maps, store it as bzip2, as a sequence file or uncompressed.";
    }
    if (splits > census.files && splits >= 2L * census.files) {
      return decider == Term.BLOCK || decider == Term.MIN
          ? "For fewer maps, raise " + SPLIT_MINSIZE + " above " + splitSize + "."
          : "For fewer maps: " + SizeRule.remedy(decider);
    }
    if (splits == 1) {
      return "For more maps, lower "
          + (decider == Term.MIN
              ? SPLIT_MINSIZE
              : rule.newApi ? SPLIT_MAXSIZE : "the goal by raising " + NUM_MAPS)
          + ", if the file can be split.";
    }
    return "No size setting gives fewer maps than files: write fewer, larger files, or have a Splitwarden cap merge them.";
  }
}
