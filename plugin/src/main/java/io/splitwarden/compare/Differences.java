package io.splitwarden.compare;

import static io.splitwarden.ledger.Difference.UNEXPLAINED;
import static io.splitwarden.ledger.TaskKind.MAP;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ladder.Action;
import io.splitwarden.ledger.ContainerCounts;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.Difference;
import io.splitwarden.ledger.TaskKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Joins the AM attempts' own differences, and sets the ledger against the other sources. */
final class Differences {
  private final Evidence evidence;
  private final ContainersRecord last;
  private final List<Difference> lines = new ArrayList<>();

  private Differences(Evidence evidence, ContainersRecord last) {
    this.evidence = evidence;
    this.last = last;
  }

  static List<Difference> of(Evidence evidence) {
    ContainersRecord last = evidence.lastLedger();
    if (last == null) {
      return new ArrayList<>();
    }
    Differences all = new Differences(evidence, last);
    all.checkPlan();
    evidence.ledgers.subList(0, evidence.ledgers.size() - 1).forEach(all::addEarlierAttempt);
    all.lines.addAll(last.differences());
    all.checkHistory();
    all.lines.sort(Comparator.comparing(Difference::kind));
    return all.lines;
  }

  /** All that an earlier AM asked for comes on top of the plan, which the last one answers for. */
  private void addEarlierAttempt(ContainersRecord earlier) {
    String attempt = "AM attempt " + earlier.attempt;
    for (TaskKind kind : TaskKind.values()) {
      add(
          kind,
          "requested",
          earlier.counts(kind).requested,
          "am-restart",
          "asked for by " + attempt + ", before the AM restarted");
    }
    for (Difference line : earlier.differences()) {
      if (!line.explained() || !line.column().equals("requested")) {
        add(
            line.kind(),
            line.column(),
            line.count(),
            line.cause(),
            line.text() + ", in " + attempt);
      }
    }
  }

  private void checkPlan() {
    PlanRecord plan = evidence.plan;
    if (plan == null) {
      return;
    }
    // An AM that could not read the split file has no maps, and fails the job.
    boolean initFailed = last.maps.planned == 0 && last.outcome.equals("FAILED");
    add(
        MAP,
        "planned",
        last.maps.planned - plan.after.maps,
        initFailed ? "init-failed" : UNEXPLAINED,
        "the AM has " + last.maps.planned + " maps where the plan has " + plan.after.maps);
    boolean capped =
        plan.action.equals(Action.REUSE.label()) || plan.action.equals(Action.THROTTLE.label());
    if (capped && plan.cap != null) {
      add(
          MAP,
          "launched",
          Math.max(0, last.maps.peakContainers - plan.cap),
          UNEXPLAINED,
          "more containers ran at once than the plan's cap of " + plan.cap);
    }
  }

  private void checkHistory() {
    for (TaskKind kind : TaskKind.values()) {
      Long launched = evidence.history == null ? null : evidence.history.tasks(kind).launched;
      ContainerCounts counts = last.counts(kind);
      // The history also counts the attempts of recovered tasks, however many each had.
      if (launched != null && last.succeeded() && counts.attempts.recovered == 0) {
        add(
            kind,
            "launched",
            counts.launched - launched,
            UNEXPLAINED,
            "the job history counts " + launched + " launches");
      }
    }
  }

  private void add(TaskKind kind, String column, long count, String cause, String text) {
    if (count != 0) {
      lines.add(Difference.of(kind, column, count, cause, text));
    }
  }
}
