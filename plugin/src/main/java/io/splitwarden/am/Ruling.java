package io.splitwarden.am;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Decision;
import io.splitwarden.ladder.Ladder;
import io.splitwarden.ladder.Situation;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Mode;
import io.splitwarden.policy.Policy;
import io.splitwarden.policy.Settings;
import io.splitwarden.site.Handover;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/**
 * What the AM makes of the policy, knowing the real queue. It decides afresh from the job's own
 * split file; where a client has decided before, the tighter of the two stands.
 */
final class Ruling {
  final Policy policy;
  final Settings settings;
  final Optional<Handover> client;
  private final JobFacts facts;
  private final JobOptions options;
  private final Situation situation;
  private final Decision own;

  Ruling(
      Policy policy,
      JobFacts facts,
      JobOptions options,
      Situation situation,
      Optional<Handover> client) {
    this.policy = policy;
    this.settings = policy.settingsFor(facts);
    this.client = client;
    this.facts = facts;
    this.options = options;
    this.situation = situation;
    this.own = policy.problems().isEmpty() ? byLadder() : byOnError();
  }

  /** Whether the plugin should leave no trace. */
  boolean isOff() {
    return settings.mode() == Mode.OFF && !client.isPresent() && policy.problems().isEmpty();
  }

  Decision decision() {
    return client.isPresent() && !tightens() ? decisionOf(client.get()) : own;
  }

  Optional<String> rule() {
    return standingSettings().rule();
  }

  String ruleDescription() {
    return standingSettings().ruleDescription();
  }

  /** A job's records belong together, so the client's folder comes first. */
  Optional<String> auditDir() {
    return client.map(AmPolicy::settingsOf).orElse(settings).auditDir();
  }

  /** Present if the client went by another policy or rule, or came to a looser decision. */
  Optional<String> disagreement() {
    return client
        .filter(
            theirs ->
                tightens()
                    || !theirs.policyHash.equals(policy.hash())
                    || !Objects.equals(theirs.rule, settings.rule().orElse(null)))
        .map(this::describeDisagreement);
  }

  /** The record for a job that no client recorded; the plan's shape is still to fill. */
  PlanRecord planRecord(Decision applied) {
    PlanRecord record = PlanRecord.of(facts, policy, settings, options);
    record.writtenBy = "am";
    record.why = situation.countCause();
    record.describe(situation);
    record.describe(applied);
    record.error = policy.problems().isEmpty() ? null : record.reason;
    return record;
  }

  private Settings standingSettings() {
    return client.isPresent() && !tightens() ? AmPolicy.settingsOf(client.get()) : settings;
  }

  private Decision byLadder() {
    // Rebalancing needs the queue's size and the splits themselves, so here only its limits hold.
    Settings limits =
        settings.mode() == Mode.REBALANCE ? settings.toBuilder().mode(Mode.CAP).build() : settings;
    return Ladder.decide(limits, options, situation);
  }

  private Decision byOnError() {
    return Decision.of(
        settings.rejectOnError() ? Action.REJECT : Action.NONE,
        situation.maps(),
        "the policy is broken: " + String.join("; ", policy.problems()));
  }

  private boolean tightens() {
    int clientCap = client.map(theirs -> theirs.cap).orElse(Integer.MAX_VALUE);
    return own.action() == Action.REJECT || own.cap().orElse(Integer.MAX_VALUE) < clientCap;
  }

  private Decision decisionOf(Handover theirs) {
    Action action = Action.valueOf(theirs.action.toUpperCase(Locale.ROOT));
    return theirs.cap == null
        ? Decision.of(action, situation.maps(), theirs.reason)
        : Decision.capped(action, situation.maps(), theirs.cap, theirs.reason);
  }

  private String describeDisagreement(Handover theirs) {
    return String.format(
        "the client chose %s for queue %s by %s of policy %s; the AM chose %s for queue %s by %s of policy %s (%s); %s",
        summary(decisionOf(theirs)),
        theirs.requestedQueue,
        AmPolicy.settingsOf(theirs).ruleDescription(),
        theirs.policyHash,
        summary(own),
        facts.queue(),
        settings.ruleDescription(),
        policy.hash(),
        policy.source(),
        tightens()
            ? "the AM's choice is tighter and stands"
            : "the AM may only tighten, so the client's stands");
  }

  private static String summary(Decision decision) {
    return decision.action().label()
        + (decision.cap().isPresent() ? " at " + decision.cap().getAsInt() : "");
  }
}
