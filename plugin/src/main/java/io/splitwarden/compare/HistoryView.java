package io.splitwarden.compare;

import io.splitwarden.ledger.TaskKind;
import org.jspecify.annotations.Nullable;

/** What the job history holds of a finished job. */
final class HistoryView {
  String source = "";
  boolean uber;
  final Tasks maps = new Tasks();
  final Tasks reduces = new Tasks();

  Tasks tasks(TaskKind kind) {
    return kind == TaskKind.MAP ? maps : reduces;
  }

  /** A count is null where this source does not have it. */
  static final class Tasks {
    @Nullable Long planned;
    @Nullable Long launched;
    long failed;
    long killed;
  }
}
