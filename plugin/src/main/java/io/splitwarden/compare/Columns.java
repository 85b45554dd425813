package io.splitwarden.compare;

import io.splitwarden.ledger.ContainerCounts;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.JobDifferences;
import io.splitwarden.ledger.TaskKind;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One row of the table. A count is null where no source has it. */
final class Columns {
  @Nullable Long planned;
  @Nullable Long requested;
  @Nullable Long granted;
  @Nullable Long launched;
  @Nullable Long released;

  static Columns of(Evidence evidence, TaskKind kind) {
    Columns row = new Columns();
    ContainersRecord last = evidence.lastLedger();
    if (last != null) {
      row.planned = last.counts(kind).planned;
      row.requested = sum(evidence, kind, counts -> counts.requested);
      row.granted = sum(evidence, kind, counts -> counts.granted);
      row.launched = sum(evidence, kind, counts -> counts.launched);
      row.released = sum(evidence, kind, counts -> counts.released);
    } else if (evidence.history != null) {
      row.planned = evidence.history.tasks(kind).planned;
      row.launched = evidence.history.tasks(kind).launched;
    }
    if (kind == TaskKind.MAP
        && evidence.plan != null
        && JobDifferences.countedItsMaps(evidence.plan)) {
      row.planned = (long) evidence.plan.after.maps;
    }
    return row;
  }

  /** Sums over the AM attempts. */
  private static long sum(Evidence evidence, TaskKind kind, ToLongFunction<ContainerCounts> count) {
    return evidence.ledgers.stream().map(ledger -> ledger.counts(kind)).mapToLong(count).sum();
  }
}
