package io.splitwarden.ledger;

import static io.splitwarden.ledger.Difference.UNEXPLAINED;
import static io.splitwarden.ledger.TaskKind.MAP;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ladder.Action;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the differences of a job's AM attempts, and holds the last attempt to the plan. */
public final class JobDifferences {
  private final ContainersRecord last;
  private final List<Difference> lines = new ArrayList<>();

  private JobDifferences(ContainersRecord last) {
    this.last = last;
  }

  /** The ledgers must be in the order of their attempts. */
  public static List<Difference> of(@Nullable PlanRecord plan, List<ContainersRecord> ledgers) {
    if (ledgers.isEmpty()) {
      return new ArrayList<>();
    }
    JobDifferences all = new JobDifferences(ledgers.get(ledgers.size() - 1));
    if (plan != null && countedItsMaps(plan)) {
      all.checkMaps(plan);
      all.checkCap(plan);
    }
    ledgers.subList(0, ledgers.size() - 1).forEach(all::addEarlierAttempt);
    all.lines.addAll(all.last.differences());
    return all.lines;
  }

  /** A client that met an error may not have seen the splits. */
  public static boolean countedItsMaps(PlanRecord plan) {
    return plan.error == null || plan.after.maps > 0;
  }

  private void checkMaps(PlanRecord plan) {
    long more = last.maps.planned - plan.after.maps;
    // Such an AM could not read the split file, or found the job committed by the one before it.
    if (last.maps.planned == 0 && (last.attempt > 1 || !last.succeeded())) {
      add(MAP, "planned", more, "no-tasks", "the AM ended the job before it made any task");
    } else if (more != 0) {
      add(
          MAP,
          "planned",
          more,
          UNEXPLAINED,
          "the AM has " + last.maps.planned + " maps where the plan has " + plan.after.maps);
    }
  }

  private void checkCap(PlanRecord plan) {
    boolean capped =
        plan.action.equals(Action.REUSE.label()) || plan.action.equals(Action.THROTTLE.label());
    if (capped && plan.cap != null && last.maps.peakContainers > plan.cap) {
      add(
          MAP,
          "launched",
          last.maps.peakContainers - plan.cap,
          UNEXPLAINED,
          "more containers ran at once than the plan's cap of " + plan.cap);
    }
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

  private void add(TaskKind kind, String column, long count, String cause, String text) {
    if (count != 0) {
      lines.add(Difference.of(kind, column, count, cause, text));
    }
  }
}
