package io.splitwarden.audit;

import io.splitwarden.packed.PackedForm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** An audit folder on a {@link FaultyFileSystem}, with shorthand for writing and reading it. */
final class AuditFolder implements RecordView<PlanRecord> {
  final Configuration conf = new Configuration(false);
  final Path local;
  final String uri;
  final List<Problem> problems = new CopyOnWriteArrayList<>();
  final AtomicInteger linesParsed = new AtomicInteger();
  PackedForm<PlanRecord> form = new PackedForm<>(PlanRecord.class, type -> false);

  AuditFolder(Path local) {
    this.local = local;
    uri = "faulty://" + local;
    conf.set("fs.faulty.impl", FaultyFileSystem.class.getName());
    FaultyFileSystem.heal();
  }

  static PlanRecord plan(int job) {
    PlanRecord record = new PlanRecord();
    record.jobId = "job_1767225600000_%04d".formatted(job);
    record.user = "alice";
    record.queue = "etl";
    record.jobName = "job " + job;
    return record;
  }

  static String line(PlanRecord record) {
    return RecordFormat.lineOf(record, "id", 1) + "\n";
  }

  void write(AuditRecord record) {
    AuditLog.write(conf, uri, record)
        .ifPresent(
            failure -> {
              throw new AssertionError(failure);
            });
  }

  Path put(String name, String text) throws IOException {
    Files.createDirectories(local.resolve(name).getParent());
    return Files.writeString(local.resolve(name), text);
  }

  /** Every file, hidden ones too. */
  List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(local)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  List<PlanRecord> scan() {
    List<PlanRecord> records = new ArrayList<>();
    problems.clear();
    try (AuditStore store = AuditStore.open(conf, uri)) {
      new AuditScan<>(store, this, job -> job.forEach(s -> records.add(s.record)), problems::add)
          .run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return records;
  }

  List<String> names() {
    return scan().stream().map(record -> record.jobName).sorted().toList();
  }

  Compaction.Tally compact() throws IOException {
    return compact(Instant.now().plusSeconds(60), Instant.EPOCH);
  }

  Compaction.Tally compact(Instant before, Instant expiry) throws IOException {
    Compaction.Tally tally = new Compaction.Tally();
    problems.clear();
    try (AuditStore store = AuditStore.open(conf, uri)) {
      new Compaction(store, this, tally, problems::add)
          .compactingBefore(before)
          .expiringBefore(expiry)
          .run(null, () -> {});
    }
    return tally;
  }

  @Override
  public PlanRecord decode(RecordHeader header, String line) {
    linesParsed.incrementAndGet();
    return RecordFormat.GSON.fromJson(line, PlanRecord.class);
  }

  @Override
  public PackedForm<PlanRecord> packedForm() {
    return form;
  }

  @Override
  public PlanRecord checked(PlanRecord record) {
    return record;
  }
}
