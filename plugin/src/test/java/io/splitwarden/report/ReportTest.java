package io.splitwarden.report;

import static io.splitwarden.report.SampleAudit.at;
import static io.splitwarden.report.SampleAudit.id;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.cli.Invocation;
import io.splitwarden.ledger.ContainersRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  @TempDir Path scratch;
  private SampleAudit audit;

  @BeforeEach
  void recordAWeek() {
    audit = SampleAudit.ofAWeek(scratch.resolve("audit"));
  }

  @Test
  void sumsUpAndKeepsMeasurementsApartFromEstimates() throws IOException {
    JsonObject report = audit.report("--json").json();

    assertThat(report.get("totals"))
        .hasToString(
            """
            {"name":"all","jobs":4,"jobsWithLedger":2,"mapsBefore":10140,"mapsAfter":144,\
            "containers":44,"containerMillis":88000,"startupMillis":22000,\
            "unmeasuredContainers":100,"estimatedStartupMillis":50000}\
            """);
    assertThat(report.get("savings"))
        .hasToString(
            """
            {"measuredContainersAvoided":996,"estimatedContainersAvoided":0,\
            "estimatedStartupMillisAvoided":498000,"estimatedContainersAvoidable":30,\
            "estimatedStartupMillisAvoidable":15000,"measuredStartupMillisPerContainer":500}\
            """);
    assertThat(at(report, "worstJobs/jobId")).containsExactly(id(3), id(1), id(2), id(4));
    assertThat(at(report, "changedJobs/jobId")).containsExactly(id(4), id(2));
    assertThat(at(report, "users/name")).containsExactly("bob", "alice");
    assertThat(at(report, "queues/name")).containsExactly("etl", "adhoc");
    assertThat(at(report, "trend/mapsBefore")).containsExactly("40", "1000", "100", "9000");
    assertThat(at(report, "notMerged/jobs")).containsExactly("2");
    assertThat(at(report, "ignoredOverrides/exampleJobId")).containsExactly(id(2));
  }

  @Test
  void theTableNamesTheFolderAndLabelsItsFigures() throws IOException {
    assertThat(audit.report().out())
        .startsWith("Audit folder: file:" + audit.folder)
        .containsPattern("Containers avoided +996 +measured")
        .containsPattern("start-up avoided +8.3 min +estimated")
        .containsPattern(id(3) + " +bob +nightly 3 +none +100 +100 +~100 +~50.0 s")
        .contains("Tally writes COUNTS", "not checked; mapreduce.framework.name is not yarn");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--since 2026-01-02 --until 2026-01-03 | 2 3",
        "--user bob | 3 4",
        "--user a*,carol --queue root.etl | 1",
        "--queue etl --queue adhoc --user bob | 3 4",
        "--job application_1767225600000_0002 | 2",
        "--job job_1767225600000_2 | 2",
        "--job night*[14] | 1 4",
      })
  void filtersChooseJobs(String filters, String jobs) throws IOException {
    Object[] options = (filters + " --json").split(" ");

    assertThat(at(audit.report(options).json(), "worstJobs/jobId"))
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(jobs.split(" ")).map(job -> id(Integer.parseInt(job))).toList());
  }

  @Test
  void addsUpAmAttemptsAndFlagsWhatNothingExplains() throws IOException {
    PlanRecord plan = audit.plan(5, "carol", "etl", 3);
    ContainersRecord second = audit.ledger(plan);
    second.attempt = 2;
    second.time = "2026-01-05T13:00:00Z";
    second.maps.requested += 7;
    audit.ledger(plan).complete = false;

    JsonObject report = audit.report("--user", "carol", "--json").json();
    assertThat(at(report, "worstJobs/maps/granted")).containsExactly("6");
    assertThat(at(report, "worstJobs/outcome")).containsExactly("succeeded");
    assertThat(at(report, "jobsWithUnexplained")).containsExactly("1");
    assertThat(at(report, "unexplained/text")).anyMatch(text -> text.contains("requested +7"));
  }

  @Test
  void aJobThatRanInItsAmSavesNothingWhateverItsClientPlanned() throws IOException {
    PlanRecord capped = audit.plan(5, "carol", "etl", 6);
    capped.action = "reuse";
    capped.cap = 2;
    PlanRecord logged = audit.plan(6, "carol", "etl", 6);
    logged.wouldHave = new PlanRecord.WouldHave();
    logged.wouldHave.action = "reuse";
    logged.wouldHave.maps = 6;
    logged.wouldHave.cap = 2;
    for (ContainersRecord ledger : List.of(audit.ledger(capped), audit.ledger(logged))) {
      ledger.uber = true;
      ledger.action = "none";
      ledger.maps.granted = 0;
    }

    JsonObject report = audit.report("--user", "carol", "--json").json();

    assertThat(at(report, "actions/none")).containsExactly("2");
    assertThat(at(report, "savings/measuredContainersAvoided")).containsExactly("0");
    assertThat(at(report, "savings/estimatedContainersAvoidable")).containsExactly("0");
  }

  @Test
  void showsThatAClientAppliedNoPolicyAndTakesTheAmsPlan() throws IOException {
    audit.plan(5, "carol", "etl", 0).error = "the policy is broken";
    PlanRecord byAm = audit.plan(5, "carol", "etl", 3);
    byAm.time = "2026-01-05T12:01:00Z";
    audit.ledger(byAm);

    JsonObject report = audit.report("--user", "carol", "--json").json();
    assertThat(at(report, "worstJobs/figures/mapsBefore")).containsExactly("3");
    assertThat(at(report, "warnings/text")).singleElement().asString().contains("is broken");
    assertThat(at(report, "unexplained")).isEmpty();
  }

  @Test
  void theCsvHasARowForEachJobAndKeepsTextAsText() throws IOException {
    audit.plan(5, "@carol", "etl", 1).jobName = " =HYPERLINK(\"x\",1)\nnext";
    Files.createDirectories(audit.folder);
    Files.writeString(audit.folder.resolve("broken.jsonl"), "{\"version\":");

    Invocation csv = audit.report("--csv");
    assertThat(csv.status()).isZero();
    assertThat(csv.out()).startsWith("jobId,time,user,queue,jobName,").hasLineCount(6);
    assertThat(csv.out())
        .contains("merge,succeeded,1000,4,4,0,8000,2000,")
        .contains("none,submitted,100,100,,,,,")
        .contains(",'@carol,etl,\"' =HYPERLINK(\"\"x\"\",1)\\nnext\",");
    assertThat(csv.err()).contains("broken.jsonl:1: damaged");
    assertThat(Files.readString(Path.of("../docs/report.md")))
        .contains(
            Stream.of(
                    audit
                        .report("--csv", "--policy", "../conf/cap")
                        .out()
                        .lines()
                        .findFirst()
                        .orElseThrow()
                        .split(","))
                .map(column -> "`" + column + "`")
                .toList());
  }

  @Test
  void hostileTextReachesNeitherTheTerminalNorTheMarkupAndThePageStaysSmall() throws IOException {
    String hostile = "</script><!--\u001b[2J/*DATA*/";
    for (int job = 5; job < 500; job++) {
      String text = job + hostile + "<".repeat(1000);
      PlanRecord plan = audit.plan(job, job + hostile, text, 300 + job);
      plan.action = "throttle";
      plan.jobName = text;
      plan.reason = text;
      plan.why = text;
      plan.merge = PlanRecord.Finding.of(false, text);
      plan.ignoredOverrides.add(text);
    }
    Path page = scratch.resolve("page.html");

    assertThat(audit.report().out()).doesNotContain("\u001b");
    assertThat(audit.report("--html", page, "--policy", "../conf/cap").status()).isZero();
    assertThat(Files.readString(page).split("</script>")).hasSize(3);
    assertThat(Files.size(page)).isLessThan(5_000_000);
  }

  @Test
  void givesTheSameReportAfterCompaction() throws IOException {
    for (int job = 5; job < 400; job++) {
      PlanRecord plan = audit.plan(job, "carol", "etl", 1 + job % 7);
      plan.why = UUID.nameUUIDFromBytes(new byte[job]).toString();
      audit.ledger(plan);
    }
    JsonObject before = audit.report("--json").json();
    Files.copy(audit.folder.resolve("records.jsonl"), audit.folder.resolve("copy.jsonl"));

    Invocation compact = Invocation.of("compact", "--audit-dir", audit.folder, "--older-than=0s");
    assertThat(compact.out()).contains("moved 796 records", "wrote 2 files and removed 2 files");
    JsonObject after = Invocation.of("report", "--audit-dir", audit.folder, "--json").json();
    after.add("generated", before.get("generated"));
    assertThat(after).isEqualTo(before);
  }

  /** The sample was written by real jobs under release 0.1.0. Never edit it. */
  @Test
  void opensRecordsOfFormatVersion1() {
    JsonObject report =
        Invocation.of("report", "--audit-dir", "src/test/resources/audit", "--json").json();

    assertThat(at(report, "problems")).isEmpty();
    assertThat(at(report, "records")).containsExactly("5");
    assertThat(at(report, "worstJobs/action")).containsExactly("reuse", "merge", "none");
    assertThat(at(report, "totals/startupMillis")).containsExactly("11776");
    assertThat(at(report, "savings/measuredContainersAvoided")).containsExactly("50");
    assertThat(at(report, "warnings/text")).singleElement().asString().contains("is tighter");
    assertThat(at(report, "unexplained")).isEmpty();
  }
}
