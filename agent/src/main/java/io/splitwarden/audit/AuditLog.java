package io.splitwarden.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwarden.text.Failures;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes records to the {@code splitwarden.audit} logger and to the audit folder, as the current
 * Hadoop user. A failure is logged as a warning and returned, never thrown.
 */
public final class AuditLog {
  private static final Logger RECORDS = LoggerFactory.getLogger("splitwarden.audit");
  private static final Logger LOG = LoggerFactory.getLogger(AuditLog.class);
  private static final Deadline DEADLINE = new Deadline("the file system", Duration.ofSeconds(10));

  private final Configuration conf;
  private final @Nullable String auditDir;
  private final Deadline deadline;
  private final String recordId = Long.toHexString(ThreadLocalRandom.current().nextLong());
  private int revision;
  private @Nullable Path previous;

  AuditLog(Configuration conf, @Nullable String auditDir, Deadline deadline) {
    this.conf = conf;
    this.auditDir = auditDir;
    this.deadline = deadline;
  }

  /** Writes one record under the folder, or under the default folder for null. */
  public static Optional<String> write(
      Configuration conf, @Nullable String auditDir, AuditRecord record) {
    return revisable(conf, auditDir).put(record);
  }

  /** For a record that is written more than once. Readers see only the last one written. */
  public static AuditLog revisable(Configuration conf, @Nullable String auditDir) {
    return new AuditLog(conf, auditDir, DEADLINE);
  }

  /** Writes the record in place of any that this object wrote before. */
  public Optional<String> put(AuditRecord record) {
    return put(record, true);
  }

  /** As {@link #put}, with no line to the logger: for a record that is not yet the last word. */
  public Optional<String> putDraft(AuditRecord record) {
    return put(record, false);
  }

  private synchronized Optional<String> put(AuditRecord record, boolean logged) {
    try {
      String line = RecordFormat.lineOf(record, recordId, ++revision);
      byte[] bytes = (line + "\n").getBytes(UTF_8);
      if (bytes.length > RecordFormat.MAX_RECORD_BYTES) {
        throw new IOException("it has " + bytes.length + " bytes; " + RecordFormat.SIZE_LIMIT);
      }
      if (logged) {
        RECORDS.info("{}", line);
      }
      String name =
          Layout.filePrefix(record.jobId) + record.event + "." + recordId + "-" + revision;
      Path replaced = previous;
      previous = deadline.call(() -> store(record, name + ".jsonl", bytes, replaced));
      return Optional.empty();
    } catch (IOException | RuntimeException | LinkageError e) {
      return Optional.of(warn(record, e));
    }
  }

  // Files are never changed in place, so compaction can delete whatever it has read.
  private Path store(AuditRecord record, String name, byte[] bytes, @Nullable Path replaced)
      throws IOException {
    try (AuditStore store = AuditStore.open(conf, auditDir)) {
      Path batch =
          replaced != null
              ? replaced.getParent()
              : new Path(new UserFolders(store).claim(), Layout.batchForNewRecord(record.jobId));
      Path file = new Path(batch, name);
      store.publish(file, null, out -> out.write(bytes));
      if (replaced != null) {
        remove(store, replaced);
      }
      return file;
    }
  }

  private static void remove(AuditStore store, Path replaced) {
    try {
      store.fileSystem().delete(replaced, false);
    } catch (IOException e) {
      LOG.info("{} stays until it is compacted: {}", replaced, Failures.describe(e));
    }
  }

  private String warn(AuditRecord record, Throwable failure) {
    String message =
        String.format(
            "Splitwarden could not write the %s record of %s under %s: %s."
                + " Run 'splitwarden doctor' for the fix.",
            record.event,
            record.jobId,
            auditDir == null ? AuditStore.DEFAULT_DIR : auditDir,
            Failures.describe(failure));
    LOG.warn("{}", message);
    return message;
  }
}
