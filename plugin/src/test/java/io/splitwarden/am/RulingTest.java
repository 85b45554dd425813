package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Situation;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.Handover;
import io.splitwarden.site.PolicyFiles;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RulingTest {
  private static final Policy CAP_OF_FOUR = policy("mode=cap", "max-maps=4", "audit.dir=/client");

  private final Situation.Builder job = Situation.builder().maps(100).bytes(100_000);

  @Test
  void aloneTheAmReusesOrRejects() {
    assertThat(ruling(CAP_OF_FOUR, null).decision().action()).isEqualTo(Action.REUSE);
    assertThat(ruling(policy("mode=cap", "reject-above=99"), null).decision().action())
        .isEqualTo(Action.REJECT);
  }

  @Test
  void logModeOnlyRecordsWhatTheCapWouldDo() {
    Ruling ruling = ruling(policy("max-maps=4"), null);

    assertThat(ruling.decision().action()).isEqualTo(Action.NONE);
    assertThat(ruling.planRecord(ruling.decision()).wouldHave.action).isEqualTo("reuse");
  }

  @Test
  void rebalanceSetsNoCapOfItsOwnInTheAm() {
    assertThat(ruling(policy("mode=rebalance"), null).decision().action()).isEqualTo(Action.NONE);
  }

  @Test
  void theClientsDecisionStandsWhereBothAgree() {
    Ruling ruling = ruling(CAP_OF_FOUR, throttledAtFour());

    assertThat(ruling.decision().action()).isEqualTo(Action.THROTTLE);
    assertThat(ruling.disagreement()).isEmpty();
  }

  @Test
  void anUberJobThatTheClientLeftAloneIsNoDisagreement() {
    Handover leftAlone = throttledAtFour();
    leftAlone.action = "none";
    leftAlone.cap = null;
    job.uber(true);

    Ruling ruling = ruling(CAP_OF_FOUR, leftAlone);

    assertThat(ruling.decision().action()).isEqualTo(Action.NONE);
    assertThat(ruling.disagreement()).isEmpty();
  }

  @Test
  void theAmTightensAndKeepsTheClientsAuditFolder() {
    Ruling ruling = ruling(policy("mode=cap", "max-maps=2", "audit.dir=/node"), throttledAtFour());

    assertThat(ruling.decision().cap()).hasValue(2);
    assertThat(ruling.disagreement().orElseThrow())
        .contains("throttle at 4", "reuse at 2", "tighter");
    assertThat(ruling.auditDir()).contains("/client");
  }

  @Test
  void theAmNeverLoosens() {
    for (Policy looser :
        new Policy[] {policy("mode=cap", "max-maps=8"), policy("mode=off"), policy("mode=kap")}) {
      Ruling ruling = ruling(looser, throttledAtFour());

      assertThat(ruling.isOff()).isFalse();
      assertThat(ruling.decision().cap()).hasValue(4);
      assertThat(ruling.disagreement().orElseThrow()).contains("the client's stands");
    }
  }

  @Test
  void aBrokenPolicyGoesByOnError() {
    Ruling proceeding = ruling(policy("mode=cap", "max-maps=few"), null);
    Ruling rejecting = ruling(policy("max-maps=few", "on-error=reject"), null);

    assertThat(proceeding.decision().action()).isEqualTo(Action.NONE);
    assertThat(rejecting.decision().action()).isEqualTo(Action.REJECT);
    assertThat(rejecting.decision().reason()).contains("site.xml", "splitwarden.max-maps", "few");
  }

  @Test
  void aNodeWithNoKeyOfOursUsesTheClientsCopy() {
    Optional<Handover> client = Optional.of(throttledAtFour());
    Policy onNode = policy("mode=off");

    assertThat(AmPolicy.choose(Optional.empty(), client).hash()).isEqualTo(CAP_OF_FOUR.hash());
    assertThat(AmPolicy.choose(Optional.of(policy()), client).hash()).isEqualTo(CAP_OF_FOUR.hash());
    assertThat(AmPolicy.choose(Optional.of(onNode), client)).isSameAs(onNode);
  }

  private Ruling ruling(Policy policy, Handover client) {
    return new Ruling(
        policy,
        JobFacts.builder("alice", "root.etl").build(),
        JobOptions.builder().build(),
        job.build(),
        Optional.ofNullable(client));
  }

  private static Handover throttledAtFour() {
    Handover handover = new Handover();
    handover.action = "throttle";
    handover.cap = 4;
    handover.policy = CAP_OF_FOUR.entries();
    handover.policyHash = CAP_OF_FOUR.hash();
    return handover;
  }

  private static Policy policy(String... settings) {
    Map<String, String> properties = new TreeMap<>();
    for (String setting : settings) {
      String[] keyAndValue = setting.split("=", 2);
      properties.put("splitwarden." + keyAndValue[0], keyAndValue[1]);
    }
    return PolicyFiles.parse("site.xml", properties);
  }
}
