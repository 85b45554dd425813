package io.splitwarden.compare;

import static io.splitwarden.ledger.TaskKind.MAP;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ledger.Books;
import io.splitwarden.ledger.ContainersRecord;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private final Evidence evidence = new Evidence("job_1_0001");

  @BeforeEach
  void aJobOfFourMaps() {
    evidence.plan = new PlanRecord();
    evidence.plan.after.maps = 4;
    evidence.yarn = new YarnView();
    evidence.yarn.finished = true;
    evidence.yarn.amAttempts = 1;
    evidence.history = new HistoryView();
    evidence.history.maps.launched = 4L;
    evidence.ledgers.add(ledger(1, 4, "SUCCEEDED"));
  }

  @Test
  void sourcesThatAgreeLeaveNothingToExplain() {
    assertThat(new Comparison(evidence).unexplained()).isZero();
    assertThat(text())
        .containsPattern("maps +4 +4 +4 +4 +0")
        .contains("rounding wastes 724 MB each, 5,792 MB-seconds in all")
        .doesNotContain("Missing", "Differences");
  }

  @Test
  void aLedgerThatAddsUpIsStillHeldToThePlanAndTheHistory() {
    evidence.ledgers.set(0, ledger(1, 5, "SUCCEEDED"));

    assertThat(text())
        .contains("UNEXPLAINED maps planned +1: the AM has 5 maps where the plan has 4")
        .contains("UNEXPLAINED maps launched +1: the job history counts 4 launches")
        .contains("2 unexplained differences.");
  }

  @Test
  void aCapThatTheAmDidNotKeepIsUnexplained() {
    evidence.plan.action = "throttle";
    evidence.plan.cap = 2;
    evidence.ledgers.get(0).maps.peakContainers = 3;

    assertThat(text())
        .contains(
            "UNEXPLAINED maps launched +1: more containers ran at once than the plan's cap of 2");
  }

  @Test
  void aLedgerOfAnAttemptThatYarnNeverStartedIsUnexplained() {
    evidence.ledgers.get(0).attempt = 2;

    assertThat(new Comparison(evidence).unexplained()).isEqualTo(1);
    assertThat(text()).contains("which YARN never started", "AM attempt 1 has left no ledger");
  }

  @Test
  void theAttemptsOfARestartedAmAddUp() {
    evidence.yarn.amAttempts = 2;
    evidence.ledgers.clear();
    evidence.ledgers.add(ledger(1, 4, "RUNNING"));
    evidence.ledgers.add(ledger(2, 4, "SUCCEEDED"));

    Comparison comparison = new Comparison(evidence);

    assertThat(comparison.row(MAP).planned).isEqualTo(4);
    assertThat(comparison.row(MAP).granted).isEqualTo(8);
    assertThat(comparison.unexplained()).isZero();
    assertThat(text())
        .contains("maps requested +4: asked for by AM attempt 1", "AM attempt 1 is incomplete");
  }

  @Test
  void anAmThatFindsTheJobCommittedHasNoTasks() {
    evidence.yarn.amAttempts = 2;
    evidence.ledgers.set(0, ledger(1, 4, "RUNNING"));
    evidence.ledgers.add(ledger(2, 0, "SUCCEEDED"));

    assertThat(text())
        .contains("maps planned -4: the AM ended the job before it made any task")
        .doesNotContain("UNEXPLAINED");
  }

  @Test
  void aPlanThatFailedBeforeTheSplitsIsNoMeasure() {
    evidence.plan.error = "java.lang.OutOfMemoryError";
    evidence.plan.after.maps = 0;

    assertThat(text()).containsPattern("maps +4 +4").doesNotContain("UNEXPLAINED");
  }

  @Test
  void withoutALedgerTheHistoryFillsWhatItCan() {
    evidence.ledgers.clear();

    assertThat(text())
        .containsPattern("maps +4 +\\? +\\? +4 +\\?")
        .contains("the AM ran without the plugin");
  }

  @Test
  void aRejectedSubmitAskedForNothing() {
    evidence.ledgers.clear();
    evidence.plan.outcome = "rejected";

    assertThat(new Comparison(evidence).missing).singleElement().asString().contains("'rejected'");
  }

  @Test
  void usersTextStaysText() {
    evidence.yarn.name = "red\u001b[31m\nEvery";
    evidence.ledgers.get(0).warnings.add("bell\u0007");

    assertThat(text()).doesNotContain("\u001b", "\u0007", "\nEvery");
  }

  private static ContainersRecord ledger(int attempt, int maps, String outcome) {
    ContainersRecord ledger = Books.ofPlainJob(maps).record(outcome);
    ledger.attempt = attempt;
    return ledger;
  }

  private String text() {
    StringWriter text = new StringWriter();
    new ComparisonText(new Comparison(evidence), new PrintWriter(text)).print();
    return text.toString();
  }
}
