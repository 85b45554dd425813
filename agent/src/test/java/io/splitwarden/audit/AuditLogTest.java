package io.splitwarden.audit;

import static io.splitwarden.audit.AuditFolder.plan;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedAction;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;
import org.apache.log4j.WriterAppender;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditLogTest {
  private final StringWriter logged = new StringWriter();
  private final Logger logger = Logger.getLogger("splitwarden.audit");
  private AuditFolder folder;

  @BeforeEach
  void open(@TempDir Path temporary) {
    folder = new AuditFolder(temporary);
    logger.setLevel(Level.INFO);
    logger.setAdditivity(false);
    logger.addAppender(new WriterAppender(new PatternLayout("%m\n"), logged));
  }

  @AfterEach
  void detach() {
    logger.removeAllAppenders();
  }

  @Test
  void writesTheSameSingleLineToTheLoggerAndToAFile() throws IOException {
    PlanRecord record = plan(12_345);
    record.jobName = "two\nlines {} \u001b[2J \u009b2J \u202e é";
    folder.write(record);

    Path file = folder.files().get(0);
    assertThat(folder.files()).hasSize(1);
    assertThat(file.getParent().getFileName()).hasToString("1767225600000-1");
    assertThat(Files.readString(file))
        .isEqualTo(logged.toString())
        .hasLineCount(1)
        .startsWith("{\"version\":1,\"time\":")
        .doesNotContain("\u001b", "\u009b", "\u202e");
    assertThat(folder.names()).containsExactly(record.jobName);
  }

  @Test
  void keepsAnOddUserOrJobIdInsideTheUsersFolder() throws IOException {
    PlanRecord record = plan(1);
    record.jobId = "../../x";
    UserGroupInformation.createRemoteUser("..")
        .doAs((PrivilegedAction<?>) () -> AuditLog.write(folder.conf, folder.uri, record));

    assertThat(folder.local.relativize(folder.files().get(0)).toString())
        .matches("%2E\\./other-[\\d-]+/job_unknown\\.plan\\..*jsonl");
  }

  @Test
  void aRevisionReplacesTheDraftEvenIfTheDraftCannotBeDeleted() throws IOException {
    AuditLog log = AuditLog.revisable(folder.conf, folder.uri);
    PlanRecord record = plan(1);
    assertThat(log.putDraft(record)).isEmpty();
    assertThat(log.putDraft(record)).isEmpty();
    assertThat(folder.files()).hasSize(1);
    assertThat(logged.toString()).isEmpty();

    failAt("delete", "refused");
    record.jobName = "final";
    assertThat(log.put(record)).isEmpty();

    assertThat(folder.files()).hasSize(2);
    assertThat(folder.names()).containsExactly("final");
  }

  @ParameterizedTest
  @CsvSource({"create, Read-only file system", "write, No space left on device", "rename, Lost"})
  void aFailureIsReturnedAndLeavesNothingBehind(String operation, String cause) throws IOException {
    int clients = FaultyFileSystem.openClients.get();
    failAt(operation, cause);

    assertThat(AuditLog.write(folder.conf, folder.uri, plan(7)).orElseThrow())
        .contains("job_1767225600000_0007", folder.uri, cause, "doctor");
    assertThat(folder.files()).isEmpty();
    assertThat(logged.toString()).contains("job_1767225600000_0007");
    assertThat(FaultyFileSystem.openClients).hasValue(clients);
  }

  @ParameterizedTest
  @CsvSource({"nonesuch://host/audit", "''", "'::'"})
  void aSenselessFolderIsAFailureToo(String dir) {
    assertThat(AuditLog.write(folder.conf, dir, plan(1))).isPresent();
  }

  @Test
  void refusesAnOversizedRecord() throws IOException {
    PlanRecord record = plan(1);
    record.jobName = "x".repeat(RecordFormat.MAX_RECORD_BYTES);

    assertThat(AuditLog.write(folder.conf, folder.uri, record).orElseThrow()).contains("1 MiB");
    assertThat(folder.files()).isEmpty();
  }

  @Test
  void aStoreThatHangsHoldsABoundedNumberOfThreadsAndIsUsedAgainOnceItAnswers() throws Exception {
    CompletableFuture<Void> answer = new CompletableFuture<>();
    Deadline deadline = new Deadline("the store", Duration.ofMillis(100));
    FaultyFileSystem.fault = operation -> answer.join();

    String failure = "";
    while (!failure.contains("earlier calls")) {
      failure = new AuditLog(folder.conf, folder.uri, deadline).put(plan(1)).orElseThrow();
      assertThat(failure).containsPattern("the store (did not answer|has not answered 8)");
      assertThat(writerThreads().size()).isLessThanOrEqualTo(2 * Deadline.MAX_ABANDONED_CALLS);
    }
    answer.complete(null);
    for (Thread thread : writerThreads()) {
      thread.join();
    }

    assertThat(new AuditLog(folder.conf, folder.uri, deadline).put(plan(2)).orElse(""))
        .doesNotContain("earlier calls");
  }

  @Test
  void anInterruptedCallerStillWritesAndStaysInterrupted() {
    Thread.currentThread().interrupt();
    folder.write(plan(1));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(folder.names()).containsExactly("job 1");
  }

  @Test
  void fiftyThreadsWriteAtOnceAndLeaveNoClientOpen() {
    int clients = FaultyFileSystem.openClients.get();
    var threads = Executors.newFixedThreadPool(50);
    IntStream.range(0, 50)
        .mapToObj(job -> CompletableFuture.runAsync(() -> folder.write(plan(job)), threads))
        .toList()
        .forEach(CompletableFuture::join);
    threads.shutdown();

    assertThat(folder.names()).hasSize(50).doesNotHaveDuplicates();
    assertThat(FaultyFileSystem.openClients.get()).isLessThanOrEqualTo(clients);
  }

  private static List<Thread> writerThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("splitwarden-deadline"))
        .toList();
  }

  private static void failAt(String failing, String cause) {
    FaultyFileSystem.fault =
        operation -> {
          if (operation.equals(failing)) {
            throw new IOException(cause);
          }
        };
  }
}
