package io.splitwarden.compare;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ledger.ContainersRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that could be learnt of one job, from each source that answered. */
final class Evidence {
  final String jobId;
  @Nullable PlanRecord plan;

  /** By AM attempt. */
  final List<ContainersRecord> ledgers = new ArrayList<>();

  @Nullable YarnView yarn;
  @Nullable HistoryView history;
  final List<String> auditFolders = new ArrayList<>();

  /** Records of this job that are damaged or not what they claim to be. */
  final List<String> damaged = new ArrayList<>();

  /** Why a source has nothing to say. */
  final List<String> gaps = new ArrayList<>();

  /** Sources that should have answered and did not, each with its fix. */
  final List<String> failures = new ArrayList<>();

  Evidence(String jobId) {
    this.jobId = jobId;
  }

  boolean isEmpty() {
    return plan == null
        && ledgers.isEmpty()
        && yarn == null
        && history == null
        && damaged.isEmpty();
  }

  @Nullable ContainersRecord lastLedger() {
    return ledgers.isEmpty() ? null : ledgers.get(ledgers.size() - 1);
  }
}
