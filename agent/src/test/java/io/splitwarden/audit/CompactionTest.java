package io.splitwarden.audit;

import static io.splitwarden.audit.AuditFolder.line;
import static io.splitwarden.audit.AuditFolder.plan;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.packed.PackedForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompactionTest {
  private static final String BATCH = "alice/1767225600000-0/";

  private AuditFolder folder;

  @BeforeEach
  void open(@TempDir Path temporary) {
    folder = new AuditFolder(temporary);
  }

  @Test
  void foldsEachFolderIntoOneFileAndThenHasNothingToDo() throws IOException {
    List.of(1, 2, 3, 10_001, 10_002).forEach(job -> folder.write(plan(job)));
    List<PlanRecord> before = folder.scan();

    assertThat(folder.compact().recordsMoved).hasValue(5);
    assertThat(folder.files()).hasSize(2);
    assertThat(folder.scan()).usingRecursiveComparison().isEqualTo(before);
    assertThat(folder.compact().filesWritten).hasValue(0);

    folder.write(plan(4));
    folder.compact();
    assertThat(folder.files()).hasSize(2);
    assertThat(folder.names()).hasSize(6);
  }

  @Test
  void leavesRecentFilesAlone() throws IOException {
    List.of(1, 2).forEach(job -> folder.write(plan(job)));

    assertThat(folder.compact(Instant.now().minusSeconds(3600), Instant.EPOCH).filesRemoved)
        .hasValue(0);
  }

  @Test
  void aDraftThatWasCompactedGivesWayToTheFinalRecord() throws IOException {
    AuditLog log = AuditLog.revisable(folder.conf, folder.uri);
    PlanRecord record = plan(1);
    assertThat(log.putDraft(record)).isEmpty();
    folder.write(plan(2));
    folder.compact();
    record.jobName = "final";
    assertThat(log.put(record)).isEmpty();

    assertThat(folder.names()).containsExactly("final", "job 2");
    assertThat(folder.compact().recordsMoved).hasValue(2);
    assertThat(folder.names()).containsExactly("final", "job 2");
  }

  @Test
  void expiresByTheRecordsOwnTimeAndRemovesAnEmptiedFolder() throws IOException {
    PlanRecord old = plan(1);
    old.time = "2020-01-01T00:00:00Z";
    folder.put(BATCH + "a.jsonl", line(old) + line(plan(2)));
    old.jobId = plan(10_001).jobId;
    Path alone = folder.put("alice/1767225600000-1/b.jsonl", line(old));

    Instant expiry = Instant.parse("2021-01-01T00:00:00Z");
    assertThat(folder.compact(Instant.now().plusSeconds(60), expiry).recordsExpired).hasValue(2);
    assertThat(folder.names()).containsExactly("job 2");
    assertThat(alone.getParent()).doesNotExist();
  }

  @Test
  void neverDeletesAFileThatItDoesNotFullyUnderstand() throws IOException {
    List<Path> odd =
        List.of(
            folder.put(BATCH + "cut.jsonl", line(plan(1)) + line(plan(2)).substring(0, 300)),
            folder.put(BATCH + "new.jsonl", line(plan(3)).replace("sion\":1,\"t", "sion\":2,\"t")),
            folder.put(BATCH + "notes.txt", "keep me"),
            folder.put(BATCH + ".editor.tmp", "and me"));
    Path abandoned = folder.put(BATCH + ".job_1_1.plan.jsonl.1.tmp", "{");
    for (Path file : folder.files()) {
      Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    }
    Path beingWritten = folder.put(BATCH + ".job_1_2.plan.jsonl.1.tmp", "{");

    folder.compact(Instant.now(), Instant.now().plusSeconds(60));

    assertThat(folder.files()).containsAll(odd).contains(beingWritten).doesNotContain(abandoned);
    assertThat(folder.problems).hasSize(3);
  }

  @Test
  void losesAndDoublesNothingWhereverItIsKilled(@TempDir Path scratch) throws IOException {
    boolean killed = true;
    int step = 0;
    for (; killed; step++) {
      folder = new AuditFolder(scratch.resolve("step" + step));
      for (int job = 1; job <= 3; job++) {
        folder.put(BATCH + job + ".jsonl", line(plan(job)));
      }
      AtomicInteger stepsLeft = new AtomicInteger(step);
      FaultyFileSystem.fault =
          operation -> {
            if (stepsLeft.decrementAndGet() < 0) {
              throw new IOException("killed, so that not even a clean-up runs");
            }
          };
      folder.compact();
      killed = stepsLeft.get() < 0;
      FaultyFileSystem.heal();

      assertThat(folder.names()).containsExactly("job 1", "job 2", "job 3");
      assertThat(folder.problems).isEmpty();
      folder.compact();
      assertThat(folder.names()).containsExactly("job 1", "job 2", "job 3");
    }
    assertThat(step).isGreaterThan(10);
  }

  @Test
  void aReaderOrAnotherCompactionMissesNothingWhileFilesAreCompacted() throws IOException {
    List.of(1, 2, 3).forEach(job -> folder.write(plan(job)));
    compactAtOpen(2);
    assertThat(folder.names()).containsExactly("job 1", "job 2", "job 3");

    List.of(4, 5).forEach(job -> folder.write(plan(job)));
    compactAtOpen(5);
    folder.compact();
    assertThat(folder.names()).containsExactly("job 1", "job 2", "job 3", "job 4", "job 5");
  }

  private void compactAtOpen(int number) {
    AtomicInteger opens = new AtomicInteger();
    FaultyFileSystem.fault =
        operation -> {
          if (operation.equals("open") && opens.incrementAndGet() == number) {
            folder.compact();
          }
        };
  }

  @Test
  void aDigestSavesParsingAndIsPassedOverWhenItDoesNotFit() throws IOException {
    for (int job = 1; job <= 2; job++) {
      PlanRecord record = plan(job);
      while (record.why.length() < 20_000) {
        record.why += UUID.nameUUIDFromBytes(record.why.getBytes(UTF_8));
      }
      record.before.nodeLocalShare = 0.25;
      record.before.bytes = -1;
      record.jobMergeable = true;
      record.groups.add("équipe");
      folder.write(record);
    }
    List<PlanRecord> before = folder.scan();
    folder.compact();
    Path digest = folder.files().get(0);
    Path compacted = folder.files().get(1);

    assertThat(linesParsedToRead(before)).isZero();
    truncate(digest);
    assertThat(linesParsedToRead(before)).isEqualTo(2);
    folder.compact();
    assertThat(linesParsedToRead(before)).isZero();
    PackedForm<PlanRecord> usual = folder.form;
    folder.form = new PackedForm<>(PlanRecord.class, type -> type == PlanShape.class);
    assertThat(linesParsedToRead(before)).isEqualTo(2);

    folder.form = usual;
    truncate(compacted);
    folder.scan();
    assertThat(folder.problems).singleElement().asString().contains("damaged");
    Files.delete(compacted);
    folder.compact();
    assertThat(folder.files()).isEmpty();
  }

  private int linesParsedToRead(List<PlanRecord> expected) {
    folder.linesParsed.set(0);
    assertThat(folder.scan()).usingRecursiveComparison().isEqualTo(expected);
    return folder.linesParsed.get();
  }

  private static void truncate(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length - 4));
  }
}
