package io.splitwarden.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** Copies the sound files of one folder into a new one, line for line. */
final class FileMerge {
  private static final BinaryOperator<RecordHeader> LATER =
      BinaryOperator.maxBy(Comparator.comparingInt(RecordHeader::revision));

  private final AuditStore store;
  private final Path folder;
  private final long expireBeforeMillis;
  private final Consumer<Problem> problems;

  /** Null where the new file's owner does not decide whether its records are believed. */
  private final @Nullable String owner;

  private final List<FileStatus> sources = new ArrayList<>();
  private final Map<List<String>, RecordHeader> latest = new HashMap<>();

  FileMerge(AuditStore store, Path folder, Instant expireBefore, Consumer<Problem> problems)
      throws IOException {
    this.store = store;
    this.folder = folder;
    this.expireBeforeMillis = expireBefore.toEpochMilli();
    this.problems = problems;
    this.owner = store.knowsOwners() ? store.fileSystem().getFileStatus(folder).getOwner() : null;
  }

  /** Takes the file only if every line of it is understood; any other stays as evidence. */
  void offer(FileStatus file) throws IOException {
    List<RecordHeader> records = new ArrayList<>();
    RecordFile reader = new RecordFile(store, file, problems);
    if (reader.read(RecordFormat::wholeLine, stored -> records.add(stored.header))
        && reader.isSound()
        && ownerMayHold(records)) {
      sources.add(file);
      records.forEach(record -> latest.merge(record.identity(), record, LATER));
    }
  }

  private boolean ownerMayHold(List<RecordHeader> records) throws IOException {
    return owner == null
        || owner.equals(store.superuser())
        || records.stream().allMatch(record -> record.user().equals(owner));
  }

  /** Writes the new file, if that gains anything, and returns the files that it replaces. */
  List<Path> write(Compaction.Tally tally) throws IOException {
    int found = latest.size();
    latest.values().removeIf(record -> record.epochMillis() < expireBeforeMillis);
    int kept = latest.size();
    if (sources.size() < 2 && kept == found) {
      return Collections.emptyList();
    }
    if (kept > 0) {
      String self = UserGroupInformation.getCurrentUser().getShortUserName();
      Path file = new Path(folder, Layout.newCompactedFile());
      store.publish(file, self.equals(owner) ? null : owner, this::copyRecords);
      tally.filesWritten.incrementAndGet();
    }
    tally.recordsMoved.addAndGet(kept);
    tally.recordsExpired.addAndGet(found - kept);
    return sources.stream().map(FileStatus::getPath).collect(Collectors.toList());
  }

  private void copyRecords(OutputStream file) throws IOException {
    try (OutputStream out = new GZIPOutputStream(file, 64 * 1024)) {
      for (FileStatus source : sources) {
        new RecordFile(store, source, problems)
            .read(RecordFormat::wholeLine, stored -> copy(stored.header, stored.record, out));
      }
    } catch (UncheckedIOException e) {
      throw new IOException(e.getCause());
    }
    if (!latest.isEmpty()) {
      throw new IOException("its files changed while they were compacted; run compact again");
    }
  }

  private void copy(RecordHeader record, String line, OutputStream out) {
    RecordHeader wanted = latest.get(record.identity());
    if (wanted != null && wanted.revision() == record.revision()) {
      try {
        out.write((line + "\n").getBytes(UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      latest.remove(record.identity());
    }
  }
}
