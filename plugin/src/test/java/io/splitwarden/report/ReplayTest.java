package io.splitwarden.report;

import static io.splitwarden.report.SampleAudit.at;
import static io.splitwarden.report.SampleAudit.id;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
  private static final Path QUEUES = Path.of("../conf/queues/mapred-site.xml");

  @TempDir Path scratch;
  private SampleAudit audit;

  @BeforeEach
  void recordAWeek() {
    audit = SampleAudit.ofAWeek(scratch.resolve("audit"));
  }

  @Test
  void saysWhichJobsWouldBeChangedOrRejectedAndByWhichRule() throws IOException {
    audit.plan(5, "carol", "adhoc", 30_000).mapOnly = true;
    JsonElement replay =
        audit.report("--policy", QUEUES, "--queue=adhoc", "--json").json().get("replay");

    assertThat(at(replay, "jobs/jobId")).containsExactly(id(5), id(4), id(2));
    assertThat(at(replay, "jobs/action")).containsExactly("reject", "reuse", "merge");
    assertThat(at(replay, "jobs/rule")).containsOnly("adhoc");
    assertThat(at(replay, "jobs/containers")).containsExactly("0", "50", "50");
    assertThat(at(replay, "estimatedContainersAvoided")).containsExactly("9900");
    assertThat(audit.report("--policy", QUEUES).out())
        .containsPattern("Would be rejected +1")
        .contains("rule adhoc sets reject-above to 20000");
  }

  @Test
  void goesByTheQueueThatYarnAssignedAndHonoursTheJobsOwnOptions() throws IOException {
    PlanRecord moved = audit.plan(5, "carol", "default", 60);
    moved.jobMaxMaps = 7;
    moved.jobMergeable = false;
    audit.ledger(moved).queue = "root.adhoc";

    assertThat(audit.report("--policy", QUEUES, "--job", id(5), "--csv").out())
        .contains(",adhoc,reuse,60,7,");
  }

  @Test
  void saysWhenLogModeIsAllThatHoldsThePolicyBack() throws IOException {
    assertThat(audit.report("--policy", "../conf/log-only").out())
        .containsPattern("Would be changed +0")
        .contains("2 jobs: left alone only because the mode is log");
  }

  @Test
  void refusesABrokenPolicy() throws IOException {
    Path broken = scratch.resolve("broken.xml");
    Files.writeString(broken, Files.readString(QUEUES).replace("etl.max-maps", "etl.max-map"));

    Invocation run = audit.report("--policy", broken);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("broken.xml", "splitwarden.rule.etl.max-maps");
  }
}
