package io.splitwarden.audit;

import static io.splitwarden.audit.AuditFolder.line;
import static io.splitwarden.audit.AuditFolder.plan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditReadingTest {
  private AuditFolder folder;

  @BeforeEach
  void open(@TempDir Path temporary) {
    folder = new AuditFolder(temporary);
  }

  @Test
  void namesEachLineThatItCannotUseAndReadsOn() throws IOException {
    String good = line(plan(1));
    folder.put(
        "mixed.jsonl",
        good.substring(0, 200)
            + "\n{\"level\":\"INFO\"}\n"
            + "{\"version\":2,\"event\":{\"kind\":\"plan\"}}\n"
            + good.replace("\"event\":\"plan\"", "\"event\":\"lunch\"")
            + good.replace("\"time\":\"", "\"time\":\"about ")
            + "x".repeat(3 * RecordFormat.MAX_RECORD_BYTES)
            + "\n"
            + "[".repeat(100_000)
            + "\n"
            + good);
    folder.put("empty.jsonl", "");
    folder.put("fake.jsonl.gz", good);

    assertThat(folder.names()).containsExactly("job 1");
    assertThat(folder.problems)
        .extracting(p -> p.place.replaceFirst(".*/", "") + " " + p.kind.label())
        .containsExactly(
            "empty.jsonl damaged",
            "fake.jsonl.gz damaged",
            "mixed.jsonl:1 damaged",
            "mixed.jsonl:2 foreign",
            "mixed.jsonl:3 newer",
            "mixed.jsonl:4 damaged",
            "mixed.jsonl:5 damaged",
            "mixed.jsonl:6 damaged",
            "mixed.jsonl:7 damaged");
  }

  @Test
  void theManualHasEveryHeaderFieldAndKindOfProblem() throws IOException {
    String manual = Files.readString(Path.of("../docs/audit.md"));

    assertThat(RecordHeader.FIELDS).allMatch(field -> manual.contains("`" + field + "`"));
    assertThat(Problem.Kind.values()).allMatch(kind -> manual.contains("`" + kind.label() + "`"));
  }

  @Test
  void readsLinesThatAnEditorHasSaved() throws IOException {
    String spaced = line(plan(2)).replace("\":", "\": ");
    folder.put(
        "a.jsonl", ("\ufeff" + line(plan(1)) + "\n  " + spaced).replace("\n", "\r\n").trim());

    assertThat(folder.names()).containsExactly("job 1", "job 2");
    assertThat(folder.problems).isEmpty();
  }

  @Test
  void keepsSubmissionsWithoutAJobIdApart() {
    for (int job = 1; job <= 2; job++) {
      PlanRecord record = plan(job);
      record.jobId = "";
      folder.write(record);
    }

    assertThat(folder.names()).containsExactly("job 1", "job 2");
  }

  @ParameterizedTest
  @CsvSource({"12000, 12000", "12001, 12002"})
  void joinsAJobsRecordsUpToTheLimitAndLosesNonePastIt(int jobs, int records) throws IOException {
    folder.put(
        "many.jsonl",
        IntStream.concat(IntStream.range(0, jobs), IntStream.of(0))
            .mapToObj(
                job ->
                    "{\"version\":1,\"time\":\"2026-01-01T00:00:00Z\",\"event\":\"plan\","
                        + "\"user\":\"alice\",\"jobId\":\"job_local%d_0001\"}\n".formatted(job))
            .collect(Collectors.joining()));

    assertThat(folder.scan()).hasSize(records);
  }

  @Test
  void namesAFileThatCannotBeRead() {
    folder.write(plan(1));
    FaultyFileSystem.fault =
        operation -> {
          throw new IOException("Could not obtain block");
        };

    assertThat(folder.scan()).isEmpty();
    assertThat(folder.problems).singleElement().asString().contains("unreadable", "obtain block");
  }

  @Test
  void findsOneJobWithoutOpeningOtherJobsFiles() throws IOException {
    List.of(1, 2, 3, 10_001).forEach(job -> folder.write(plan(job)));
    AtomicInteger opened = new AtomicInteger();
    FaultyFileSystem.fault = operation -> opened.incrementAndGet();

    assertThat(find(plan(2).jobId)).containsExactly("job 2");
    assertThat(opened).hasValue(1);
    assertThat(find(plan(4).jobId)).isEmpty();
  }

  @Test
  void findsAJobAfterCompactionAndALocalOne() throws IOException {
    PlanRecord local = plan(5);
    local.jobId = "job_local77_0001";
    List.of(plan(1000), plan(10_000), plan(10_001), local).forEach(folder::write);
    folder.compact();

    assertThat(find(plan(1000).jobId)).containsExactly("job 1000");
    assertThat(find(plan(10_001).jobId)).containsExactly("job 10001");
    assertThat(find(local.jobId)).containsExactly("job 5");
  }

  private List<String> find(String jobId) throws IOException {
    return JobRecords.find(folder.conf, folder.uri, jobId, null)
        .records("plan", PlanRecord.class)
        .stream()
        .map(record -> record.jobName)
        .toList();
  }
}
