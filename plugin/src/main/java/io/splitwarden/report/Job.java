package io.splitwarden.report;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.Stored;
import io.splitwarden.ladder.Action;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.Difference;
import io.splitwarden.ledger.JobDifferences;
import io.splitwarden.policy.JobFacts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One job's records: its plan, and a ledger for each AM attempt. Either may be missing. */
final class Job {
  final String id;
  final String user;
  final long epochMillis;
  final @Nullable PlanRecord plan;

  /** By attempt. */
  final List<ContainersRecord> ledgers = new ArrayList<>(1);

  /** From the AMs, and from a client that let the job run with no policy applied. */
  final Set<String> warnings = new TreeSet<>();

  final int recordCount;

  Job(Collection<Stored<JobPart>> records) {
    PlanRecord best = null;
    long earliest = Long.MAX_VALUE;
    for (Stored<JobPart> stored : records) {
      earliest = Math.min(earliest, stored.header.epochMillis());
      if (stored.record.ledger != null) {
        ledgers.add(stored.record.ledger);
        warnings.addAll(stored.record.ledger.warnings);
      } else if (stored.record.plan != null) {
        addWarning(stored.record.plan);
        best = PlanRecord.standing(best, stored.record.plan);
      }
    }
    ledgers.sort(Comparator.comparingInt(ledger -> ledger.attempt));
    Stored<JobPart> first = records.iterator().next();
    id = first.header.jobId();
    user = first.header.user();
    epochMillis = earliest;
    plan = best;
    recordCount = records.size();
  }

  private void addWarning(PlanRecord record) {
    if (record.error != null && record.outcome.equals("submitted")) {
      warnings.add("the client met an error: " + record.error);
    }
  }

  @Nullable ContainersRecord lastLedger() {
    return ledgers.isEmpty() ? null : ledgers.get(ledgers.size() - 1);
  }

  String name() {
    return plan == null ? "" : plan.jobName;
  }

  /** The queue that YARN assigned if an AM has said so, else the one asked for; without "root.". */
  String queue() {
    ContainersRecord ledger = lastLedger();
    String asked = plan == null ? "" : plan.queue;
    String queue = ledger == null || ledger.queue.isEmpty() ? asked : ledger.queue;
    return queue.startsWith("root.") ? queue.substring("root.".length()) : queue;
  }

  JobFacts facts() {
    JobFacts.Builder facts =
        plan == null ? JobFacts.builder(user, queue()) : plan.facts().toBuilder();
    return facts.queue(queue()).build();
  }

  /** The client's action, unless the AM limited the job in another way or had no need to. */
  String action() {
    ContainersRecord ledger = lastLedger();
    String planned = plan == null ? Action.NONE.label() : plan.action;
    String inAm = ledger == null ? "" : ledger.action;
    if (planned.equals("merge") && !inAm.equals("reject")) {
      return planned;
    }
    boolean limitWasIdle = ranInAm() && (planned.equals("reuse") || planned.equals("throttle"));
    return inAm.isEmpty() || (inAm.equals("none") && !limitWasIdle) ? planned : inAm;
  }

  /** Whether the job ran in uber mode, where there are no containers to limit or to avoid. */
  boolean ranInAm() {
    ContainersRecord ledger = lastLedger();
    return ledger != null && ledger.uber;
  }

  /** The job's last known state, in lower case. */
  String outcome() {
    ContainersRecord ledger = lastLedger();
    if (action().equals("reject")) {
      return "rejected";
    }
    if (ledger == null) {
      return plan == null ? "" : plan.outcome;
    }
    return ledger.complete ? ledger.outcome.toLowerCase(Locale.ROOT) : "incomplete";
  }

  /** Whether the job took containers on YARN, or would have: it was not local and not refused. */
  boolean reachedYarn() {
    return plan == null || (!plan.local && plan.outcome.equals("submitted"));
  }

  long mapsBefore() {
    if (plan != null && JobDifferences.countedItsMaps(plan)) {
      return plan.before.maps;
    }
    return ledgers.isEmpty() ? 0 : ledgers.get(0).maps.planned;
  }

  long mapsAfter() {
    if (plan == null || !JobDifferences.countedItsMaps(plan)) {
      return mapsBefore();
    }
    return plan.outcome.equals("submitted") ? plan.after.maps : 0;
  }

  /** The map containers that the plan calls for. */
  long plannedContainers() {
    if (!reachedYarn()) {
      return 0;
    }
    return plan == null ? mapsAfter() : containersFor(plan.action, mapsAfter(), plan.cap);
  }

  static long containersFor(String action, long maps, @Nullable Integer cap) {
    return action.equals("reuse") && cap != null ? Math.min(maps, cap) : maps;
  }

  long measured(ToLongFunction<ContainersRecord> figure) {
    long sum = 0;
    for (ContainersRecord ledger : ledgers) {
      sum += figure.applyAsLong(ledger);
    }
    return sum;
  }

  long startupMillis() {
    return measured(ContainersRecord::startupMillis);
  }

  /** The differences that {@code compare} would flag. */
  List<String> unexplained() {
    List<String> lines = new ArrayList<>(0);
    for (Difference difference : JobDifferences.of(plan, ledgers)) {
      if (!difference.explained()) {
        lines.add(difference.describe());
      }
    }
    return lines;
  }

  /** What stands in the way of merging, whether or not a limit called for it; empty if nothing. */
  String mergeObstacle() {
    if (plan == null || plan.before.maps < 2 || plan.error != null) {
      return "";
    }
    String wanted = plan.wouldHave == null ? plan.action : plan.wouldHave.action;
    if (wanted.equals("merge")) {
      return "";
    }
    if (Boolean.FALSE.equals(plan.jobMergeable)) {
      return "the job forbids it with splitwarden.job.mergeable";
    }
    if (!plan.merge.possible && (plan.merge.barred || plan.jobMergeable == null)) {
      return plan.merge.reason;
    }
    if (plan.mapOnly) {
      return "a map-only job would write fewer files";
    }
    boolean steppedDown = wanted.equals("reuse") || wanted.equals("throttle");
    return steppedDown ? "a merged map would exceed splitwarden.max-merged-size" : "";
  }
}
