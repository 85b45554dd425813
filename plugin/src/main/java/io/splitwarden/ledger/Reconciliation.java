package io.splitwarden.ledger;

import static io.splitwarden.ledger.Difference.UNEXPLAINED;

import java.util.ArrayList;
import java.util.List;

/**
 * Walks from planned to requested, granted and launched. At each step the lines, explained or not,
 * add up to the difference between the two counts.
 */
final class Reconciliation {
  private final ContainersRecord record;
  private final TaskKind kind;
  private final ContainerCounts counts;
  private final AttemptCounts attempts;
  private final List<Difference> lines = new ArrayList<>();
  private String column = "";
  private long unaccounted;
  private long killedWithoutRequest;

  private Reconciliation(ContainersRecord record, TaskKind kind) {
    this.record = record;
    this.kind = kind;
    this.counts = record.counts(kind);
    this.attempts = counts.attempts;
  }

  static List<Difference> of(ContainersRecord record, TaskKind kind) {
    Reconciliation walk = new Reconciliation(record, kind);
    walk.explainRequested();
    walk.explainGranted();
    walk.explainLaunched();
    return walk.lines;
  }

  private void explainRequested() {
    begin("requested", counts.requested - counts.planned);
    explainAttempts();
    explainSharing(-1);
    explainSpareRequests();
    explainHeldBack();
    end("the plan and the task attempts do not account for these requests");
  }

  private void explainAttempts() {
    line(-attempts.recovered, "recovered", "recovered from an earlier AM attempt");
    long unscheduled = counts.planned - attempts.recovered - attempts.first;
    if (unscheduled > 0 && !record.succeeded()) {
      line(-unscheduled, "unscheduled", record.complete ? "never scheduled" : "not scheduled yet");
    }
    line(attempts.retries, "retries", "retries after a failure");
    line(attempts.speculative, "speculation", "speculative attempts");
    line(attempts.reruns, "reruns", "reruns after a kill, preemption or a lost node");
  }

  private void explainSharing(int sign) {
    if (record.uber) {
      line(sign * attempts.inAm, "uber", "ran inside the AM (uber mode)");
    }
    if (record.reuse != null && kind == TaskKind.MAP) {
      line(sign * attempts.inWarmContainer, "reuse", "ran in a warm container");
    }
  }

  /**
   * A killed attempt's request is withdrawn, left open, granted in vain or never sent; Hadoop even
   * asks for a reducer that was killed under slow start. So spare requests are first set against
   * killed attempts, and only what is left of either gets a line.
   */
  private void explainSpareRequests() {
    killedWithoutRequest = attempts.cancelled;
    beyondKilled(
        counts.withdrawn,
        "withdrawn",
        "asked for and withdrawn, while the task went on waiting or found another container");
    beyondKilled(
        counts.outstanding - attempts.waiting,
        "stale",
        "asked for and no longer needed; not withdrawn yet");
    beyondKilled(
        counts.released + counts.idle - counts.overGranted,
        "asked-again",
        "asked for again after a grant that could not be used");
    line(-killedWithoutRequest, "cancelled", "killed before a container was asked for");
  }

  private void beyondKilled(long requests, String cause, String text) {
    long spare = Math.max(0, requests);
    long ofKilled = Math.min(spare, killedWithoutRequest);
    killedWithoutRequest -= ofKilled;
    line(spare - ofKilled, cause, text);
  }

  private void explainHeldBack() {
    long heldBack = Math.max(0, attempts.waiting - counts.outstanding);
    if (kind == TaskKind.REDUCE) {
      line(-heldBack, "slow-start", "held back until more maps have finished (slow start)");
    } else if (record.runningMapLimit > 0) {
      line(
          -heldBack,
          "running-limit",
          "held back by the running limit of " + record.runningMapLimit);
    } else {
      line(-heldBack, "next-heartbeat", "waiting for the next heartbeat");
    }
  }

  private void explainGranted() {
    begin("granted", counts.granted - counts.requested);
    line(counts.overGranted, "over-grant", "granted by YARN beyond what was open (over-grant)");
    line(-counts.withdrawn, "withdrawn", "withdrawn before YARN granted them");
    line(-counts.outstanding, "outstanding", "not granted when the record was written");
    end("the requests do not account for these grants");
  }

  private void explainLaunched() {
    begin("launched", counts.launched - counts.granted);
    line(-counts.released, "released", "released unused");
    if (!record.complete) {
      line(-counts.idle, "unassigned", "granted and not assigned yet");
    }
    explainSharing(1);
    line(-attempts.unlaunched, "unlaunched", "assigned and not started");
    end("the grants do not account for these launches");
  }

  private void begin(String name, long difference) {
    column = name;
    unaccounted = difference;
  }

  private void line(long count, String cause, String text) {
    if (count != 0) {
      lines.add(Difference.of(kind, column, count, cause, text));
      unaccounted -= count;
    }
  }

  private void end(String complaint) {
    line(unaccounted, UNEXPLAINED, complaint);
  }
}
