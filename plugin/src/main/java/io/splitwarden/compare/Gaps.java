package io.splitwarden.compare;

import io.splitwarden.ledger.ContainersRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Says what a comparison lacks, and what that leaves unknown. */
final class Gaps {
  private Gaps() {}

  static List<String> of(Evidence evidence) {
    List<String> gaps = new ArrayList<>();
    if (evidence.plan != null
        && evidence.ledgers.isEmpty()
        && !evidence.plan.outcome.equals("submitted")) {
      gaps.add(
          "the submit ended as '"
              + evidence.plan.outcome
              + "', so YARN was asked for no container");
      return gaps;
    }
    if (evidence.plan == null) {
      gaps.add("no plan record, so the stock split count and the policy's decision are unknown");
    }
    if (evidence.ledgers.isEmpty()) {
      gaps.add(whyNoLedger(evidence));
    } else {
      addPartialLedgers(evidence, gaps);
    }
    if (evidence.yarn == null && evidence.failures.isEmpty()) {
      gaps.add("the ResourceManager does not know the application; it keeps only recent ones");
    }
    gaps.addAll(evidence.gaps);
    return gaps;
  }

  private static String whyNoLedger(Evidence evidence) {
    YarnView yarn = evidence.yarn;
    if (yarn != null && !yarn.finished && !yarn.state.equals("RUNNING")) {
      return "no ledger yet: the AM has not started";
    }
    return "no ledger under "
        + String.join(" or ", evidence.auditFolders)
        + ", so what was requested, granted and released is unknown: the AM ran without the plugin, or could not write there"
        + (yarn != null && !yarn.finished ? "; the job history comes when the job ends" : "");
  }

  private static String whyItEndedEarly(ContainersRecord ledger) {
    return ledger.uber
        ? "that AM ran the tasks itself, and ended after one failed or was killed"
        : "that AM was killed, or lost the audit store";
  }

  private static void addPartialLedgers(Evidence evidence, List<String> gaps) {
    YarnView yarn = evidence.yarn;
    for (ContainersRecord ledger : evidence.ledgers) {
      if (!ledger.complete) {
        boolean running = yarn != null && !yarn.finished && yarn.amAttempts <= ledger.attempt;
        gaps.add(
            "the ledger of AM attempt "
                + ledger.attempt
                + " is incomplete: "
                + (running ? "the job is still running" : whyItEndedEarly(ledger))
                + "; its counts are those of "
                + ledger.time);
      }
    }
    Set<Integer> recorded =
        evidence.ledgers.stream().map(ledger -> ledger.attempt).collect(Collectors.toSet());
    for (int attempt = 1; yarn != null && attempt <= yarn.amAttempts; attempt++) {
      if (!recorded.contains(attempt)) {
        gaps.add(
            "AM attempt " + attempt + " has left no ledger, so its containers are not counted");
      }
    }
  }
}
