package io.splitwarden.report;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ledger.ContainersRecord;
import org.jspecify.annotations.Nullable;

/** One record: a plan or a ledger. */
public final class JobPart {
  @Nullable PlanRecord plan;
  @Nullable ContainersRecord ledger;
}
