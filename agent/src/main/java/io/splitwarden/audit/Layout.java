package io.splitwarden.audit;

import java.io.IOException;
import java.net.URLEncoder;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Names under the audit folder: {@code USER/BATCH/FILE}. A batch holds 10,000 consecutive job ids,
 * so a job's records lie together, are found from its id, and no folder grows without bound.
 */
final class Layout {
  /** Separates a user's name from the suffix of a spare folder. Never part of an encoded name. */
  static final String SPARE = "~";

  static final String UNNUMBERED_BATCH = "other-";

  private static final String COMPACTED = "compacted-";
  private static final int JOBS_IN_BATCH = 10_000;
  private static final Pattern YARN_JOB = Pattern.compile("job_(\\d{1,19})_(\\d{1,10})");

  private Layout() {}

  static String userFolder(String user) throws IOException {
    return URLEncoder.encode(user, "UTF-8").replaceFirst("^\\.", "%2E");
  }

  /** Empty for a job that YARN did not number: a local one, or one that failed before its id. */
  static Optional<String> batchOf(@Nullable String jobId) {
    Matcher id = YARN_JOB.matcher(String.valueOf(jobId));
    return id.matches()
        ? Optional.of(id.group(1) + "-" + Long.parseLong(id.group(2)) / JOBS_IN_BATCH)
        : Optional.empty();
  }

  static String batchForNewRecord(@Nullable String jobId) {
    return batchOf(jobId).orElseGet(() -> UNNUMBERED_BATCH + YearMonth.now(ZoneOffset.UTC));
  }

  static String filePrefix(@Nullable String jobId) {
    return jobId != null && jobId.matches("job_\\w{1,100}") ? jobId + "." : "job_unknown.";
  }

  static boolean isFileOfAnotherJob(String fileName, String jobId) {
    return fileName.startsWith("job_") && !fileName.startsWith(filePrefix(jobId));
  }

  static String temporary(String fileName) {
    return "." + fileName + "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
  }

  static boolean isHidden(String fileName) {
    return fileName.startsWith(".");
  }

  static boolean isTemporary(String fileName) {
    return fileName.matches("\\.+(job_|" + COMPACTED + ").*\\.tmp");
  }

  static String digestOf(String compactedFile) {
    return "." + compactedFile + ".digest";
  }

  static boolean isDigest(String fileName) {
    return fileName.startsWith("." + COMPACTED) && fileName.endsWith(".digest");
  }

  static String newCompactedFile() {
    return COMPACTED + UUID.randomUUID() + ".jsonl.gz";
  }

  static boolean isCompacted(String fileName) {
    return fileName.startsWith(COMPACTED);
  }
}
