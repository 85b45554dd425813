package io.splitwarden.explain;

import static io.splitwarden.text.Plain.count;

import com.google.auto.value.AutoValue;
import io.splitwarden.explain.SizeRule.Term;
import io.splitwarden.planner.Bytes;
import io.splitwarden.text.Sizes;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;

/** Names the cause of an absurd number of splits before {@code getSplits} fills the heap. */
public final class SplitPrecheck {
  private static final long ABSURD_SPLITS = 100_000;

  /** The least heap that a FileSplit with one host takes. */
  private static final long BYTES_PER_SPLIT = 80;

  /** File systems whose files never have a block size of 0 unless their default is. */
  private static final List<String> TRUSTED_SCHEMES =
      Arrays.asList(
          "hdfs",
          "viewfs",
          "webhdfs",
          "swebhdfs",
          "file",
          "s3a",
          "abfs",
          "abfss",
          "wasb",
          "wasbs",
          "gs",
          "ofs",
          "o3fs");

  private SplitPrecheck() {}

  /** What is about to go wrong. */
  @AutoValue
  public abstract static class Warning {
    /** The cause and the fix. Paths in it are not escaped. */
    public abstract String message();

    /** From the first files only, if there are very many. */
    public abstract long estimatedSplits();

    /** Whether the splits are certain not to fit in this JVM's heap. */
    public abstract boolean fatal();
  }

  /** Lists the input only if the settings are suspicious. */
  public static Optional<Warning> warning(JobConf conf) {
    return warning(conf, Runtime.getRuntime().maxMemory());
  }

  static Optional<Warning> warning(JobConf conf, long heapBytes) {
    Format format = new Format(conf);
    try {
      return format.hasFileArithmetic() && isSuspicious(conf, format)
          ? estimate(conf, format, new InputSample(conf).files(), heapBytes)
          : Optional.empty();
    } catch (IOException e) {
      // getSplits meets the same fault next, and reports it as Hadoop always has.
      return Optional.empty();
    } catch (IllegalArgumentException badSetting) {
      return Optional.of(
          new AutoValue_SplitPrecheck_Warning(String.valueOf(badSetting.getMessage()), 0, false));
    }
  }

  private static boolean isSuspicious(JobConf conf, Format format) throws IOException {
    SizeRule rule = new SizeRule(conf, format.newApi(), Long.MAX_VALUE);
    if (rule.min >= SizeRule.SUSPICIOUS_BYTES) {
      return false;
    }
    if (rule.ceiling < SizeRule.SUSPICIOUS_BYTES || rule.hintedMaps >= ABSURD_SPLITS) {
      return true;
    }
    Path[] inputs = FileInputFormat.getInputPaths(conf);
    for (Path input : inputs) {
      FileSystem fs = input.getFileSystem(conf);
      if (!TRUSTED_SCHEMES.contains(fs.getUri().getScheme()) || hasTinyBlocks(fs, input)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasTinyBlocks(FileSystem fs, Path input) {
    // A mount table resolves the path, which fails for a glob that spans its mounts.
    return !fs.getUri().getScheme().equals("viewfs")
        && fs.getDefaultBlockSize(input) < SizeRule.SUSPICIOUS_BYTES;
  }

  private static Optional<Warning> estimate(
      JobConf conf, Format format, List<FileStatus> files, long heapBytes) {
    long bytes = files.stream().mapToLong(FileStatus::getLen).reduce(0, Bytes::add);
    SizeRule rule = new SizeRule(conf, format.newApi(), bytes);
    Codecs codecs = new Codecs(conf, format);
    long splits = 0;
    long most = 0;
    FileStatus worst = null;
    for (FileStatus file : files) {
      long pieces =
          codecs.unsplittable(file.getPath()).isEmpty()
              ? rule.pieces(file.getLen(), file.getBlockSize())
              : 1;
      splits = Bytes.add(splits, pieces);
      if (pieces > most) {
        most = pieces;
        worst = file;
      }
    }
    if (worst == null || splits < ABSURD_SPLITS) {
      return Optional.empty();
    }
    boolean fatal = isPredictable(format) && splits > heapBytes / BYTES_PER_SPLIT;
    String message =
        "The input "
            + (isPredictable(format) ? "will" : "may")
            + " be cut into about "
            + count(splits, "split")
            + (fatal ? ", more than a heap of " + Sizes.format(heapBytes) + " holds" : "")
            + ": "
            + cause(conf, rule, worst);
    return Optional.of(new AutoValue_SplitPrecheck_Warning(message, splits, fatal));
  }

  /** Whether no code of the format's own could list fewer files or cut them less. */
  private static boolean isPredictable(Format format) {
    return Codecs.decideFor(format)
        && format.inherits("listStatus")
        && (format.newApi() ? format.inherits("getFormatMinSplitSize") : format.isLibrary());
  }

  private static String cause(JobConf conf, SizeRule rule, FileStatus file) {
    long blockSize = file.getBlockSize();
    Term term = rule.decider(blockSize);
    return Words.path(file.getPath())
        + " ("
        + Sizes.format(file.getLen())
        + ") is cut every "
        + Words.size(rule.size(blockSize))
        + ", set by "
        + rule.describe(term, conf)
        + (term == Term.BLOCK ? ", which its file system gives as " + blockSize : "")
        + ". "
        + SizeRule.remedy(term);
  }
}
