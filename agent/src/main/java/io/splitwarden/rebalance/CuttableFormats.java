package io.splitwarden.rebalance;

import io.splitwarden.site.JobDescriptions;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/**
 * The input formats whose readers find the same records, keys included, wherever an uncompressed
 * file is cut. A subclass is never one of them: it may give its offsets a meaning.
 */
public final class CuttableFormats {
  private static final String NEW_API = "org.apache.hadoop.mapreduce.lib.input.";
  private static final String OLD_API = "org.apache.hadoop.mapred.";
  private static final String DELIMITER = "textinputformat.record.delimiter";
  private static final List<String> NAMES =
      Arrays.asList(
          "TextInputFormat",
          "KeyValueTextInputFormat",
          "SequenceFileInputFormat",
          "FixedLengthInputFormat");

  private CuttableFormats() {}

  /** Why this job's files cannot be cut; empty if they can. */
  public static Optional<String> refusal(Configuration job) {
    String format = JobDescriptions.inputFormat(job);
    String api = JobDescriptions.usesNewApi(job) ? NEW_API : OLD_API;
    if (!format.startsWith(api) || !NAMES.contains(format.substring(api.length()))) {
      return Optional.of("`" + format + "` is not among the formats that can be cut anywhere");
    }
    if (repeatsFirstByte(job.get(DELIMITER, "\n").getBytes(StandardCharsets.UTF_8))) {
      return Optional.of(DELIMITER + " repeats its first byte, so a cut could move a record's end");
    }
    if (job.get("mapreduce.input.linerecordreader.line.maxlength") != null) {
      return Optional.of("a limit on line length makes the readers skip by where they start");
    }
    return Optional.empty();
  }

  /**
   * Hadoop's reader does not look back across a split's end for where a match could start again. It
   * joins two records when a cut falls inside "||\n" and one more bar stands before it.
   */
  private static boolean repeatsFirstByte(byte[] delimiter) {
    for (int at = 1; at < delimiter.length; at++) {
      if (delimiter[at] == delimiter[0]) {
        return true;
      }
    }
    return delimiter.length == 0;
  }
}
