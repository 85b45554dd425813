package io.splitwarden.report;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Decision;
import io.splitwarden.ladder.Ladder;
import io.splitwarden.policy.Mode;
import io.splitwarden.policy.Policy;
import io.splitwarden.policy.Settings;
import io.splitwarden.text.Plain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What another policy would have done to the recorded jobs. Field names are JSON names. */
final class Replay {
  static final String DEFAULT_RULE = "(default)";

  final String policy;
  final String policyHash;
  long replayed;
  long changed;
  long rejected;

  /** Jobs whose action or number of map containers would differ from the recorded one. */
  long differFromRecord;

  long estimatedContainersAvoided;
  @Nullable Long estimatedStartupMillisAvoided;
  final List<RuleEffect> rules = new ArrayList<>();

  /** The rejected jobs, then the changed ones, the largest first. */
  List<Outcome> jobs = Collections.emptyList();

  /** Where the replay could not be exact. */
  final List<String> notes = new ArrayList<>();

  private final transient Policy candidate;
  private final transient Map<String, RuleEffect> effects = new TreeMap<>();
  private final transient Map<String, Long> noteCounts = new TreeMap<>();
  private final transient Top<Outcome> largest =
      new Top<>(
          Comparator.comparing((Outcome job) -> job.action.equals(Action.REJECT.label()))
              .thenComparingLong(job -> job.mapsBefore));

  Replay(Policy candidate) {
    this.candidate = candidate;
    if (!candidate.problems().isEmpty()) {
      throw new IllegalArgumentException(String.join("; ", candidate.problems()));
    }
    if (candidate.entries().isEmpty()) {
      throw new IllegalArgumentException(
          candidate.source() + " sets no " + Policy.PREFIX + " key; give a file with a policy");
    }
    policy = candidate.source();
    policyHash = candidate.hash();
  }

  /** Null for a job whose splits were not recorded. */
  @Nullable Outcome add(Job job) {
    PlanRecord plan = job.plan;
    if (plan == null
        || plan.error != null
        || (plan.before.maps == 0 && job.outcome().equals("rejected"))) {
      note("not replayed, because their splits were not examined or their submit failed");
      return null;
    }
    Settings settings = candidate.settingsFor(job.facts());
    Decision decision = Ladder.decide(settings, plan.options(), plan.situation());
    Outcome outcome = new Outcome(job, settings, decision);
    count(job, plan, outcome);
    noteDoubts(plan, settings, decision);
    return outcome;
  }

  private void count(Job job, PlanRecord plan, Outcome outcome) {
    replayed++;
    effects
        .computeIfAbsent(outcome.rule + " " + outcome.action, any -> new RuleEffect(outcome))
        .add(outcome);
    boolean isRejected = outcome.action.equals(Action.REJECT.label());
    if (!outcome.action.equals(Action.NONE.label())) {
      rejected += isRejected ? 1 : 0;
      changed += isRejected ? 0 : 1;
      largest.offer(outcome);
    }
    if (!plan.local && !isRejected) {
      estimatedContainersAvoided += Math.max(0, outcome.mapsBefore - outcome.containers);
    }
    long recorded = Job.containersFor(plan.action, job.mapsAfter(), plan.cap);
    boolean same = outcome.action.equals(job.action()) && outcome.containers == recorded;
    differFromRecord += same ? 0 : 1;
  }

  private void noteDoubts(PlanRecord plan, Settings settings, Decision decision) {
    if (decision.wouldHave().filter(would -> would.action() != Action.NONE).isPresent()) {
      note("left alone only because the mode is log; set splitwarden.mode to cap to replay them");
    }
    if (plan.inputPathCount > plan.inputPaths.size()) {
      note("matched on the first of their input paths, since a record does not hold all");
    }
    if (settings.mode() == Mode.REBALANCE) {
      note("rebalanced from totals: cuts are not replayed, and the queue's size may be unknown");
    }
  }

  private void note(String text) {
    noteCounts.merge(text, 1L, Long::sum);
  }

  void finish(Savings savings) {
    estimatedStartupMillisAvoided = savings.startupOf(estimatedContainersAvoided);
    rules.addAll(effects.values());
    jobs = largest.greatestFirst();
    noteCounts.forEach((text, count) -> notes.add(Plain.count(count, "job") + ": " + text));
  }

  /** One job under the other policy. */
  static final class Outcome {
    final String jobId;
    final String user;
    final String queue;
    final String name;
    final String rule;
    final String action;
    final long mapsBefore;
    final long mapsAfter;
    final long containers;
    final String reason;

    Outcome(Job job, Settings settings, Decision decision) {
      jobId = JobDetail.label(job.id);
      user = JobDetail.label(job.user);
      queue = JobDetail.label(job.queue());
      name = JobDetail.label(job.name());
      rule = settings.rule().orElse(DEFAULT_RULE);
      action = decision.action().label();
      mapsBefore = job.mapsBefore();
      mapsAfter = decision.action() == Action.REJECT ? 0 : decision.maps();
      containers = Job.containersFor(action, mapsAfter, decision.cap().orElse(Integer.MAX_VALUE));
      reason = JobDetail.sentence(decision.reason());
    }
  }

  /** The jobs that one rule treats in one way. */
  static final class RuleEffect {
    final String rule;
    final String action;
    long jobs;
    long mapsBefore;
    long mapsAfter;
    long containers;

    RuleEffect(Outcome first) {
      rule = first.rule;
      action = first.action;
    }

    void add(Outcome job) {
      jobs++;
      mapsBefore += job.mapsBefore;
      mapsAfter += job.mapsAfter;
      containers += job.containers;
    }
  }
}
