package io.splitwarden.report;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.text.Plain;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A row for each job, written as the jobs are read. A figure that is not known is left empty. */
final class CsvReport {
  private static final String FORMULA_STARTS = "=+-@\uff1d\uff0b\uff0d\uff20";

  private interface Column<T> {
    @Nullable Object of(T source);
  }

  private final Map<String, Column<Job>> columns = new LinkedHashMap<>();
  private final Map<String, Column<Replay.Outcome>> replayColumns = new LinkedHashMap<>();
  private final PrintWriter out;
  private boolean started;

  CsvReport(PrintWriter out, boolean withReplay) {
    this.out = out;
    columns.put("jobId", job -> job.id);
    columns.put("time", job -> Instant.ofEpochMilli(job.epochMillis));
    columns.put("user", job -> job.user);
    columns.put("queue", Job::queue);
    columns.put("jobName", Job::name);
    planned("inputPaths", plan -> String.join(" ", plan.inputPaths));
    planned("inputBytes", plan -> plan.before.bytes);
    planned("mode", plan -> plan.mode);
    planned("rule", plan -> plan.rule);
    columns.put("action", Job::action);
    columns.put("outcome", Job::outcome);
    columns.put("mapsBefore", Job::mapsBefore);
    columns.put("mapsAfter", Job::mapsAfter);
    measured("measuredMapContainers", ledger -> ledger.maps.granted);
    measured("measuredReduceContainers", ledger -> ledger.reduces.granted);
    measured("measuredContainerMillis", ContainersRecord::containerMillis);
    measured("measuredStartupMillis", ContainersRecord::startupMillis);
    columns.put("unexplained", job -> String.join("; ", job.unexplained()));
    planned("ignoredOverrides", plan -> String.join("; ", plan.ignoredOverrides));
    columns.put("notMergedBecause", Job::mergeObstacle);
    planned("reason", plan -> plan.reason);
    if (withReplay) {
      replayColumns.put("replayRule", outcome -> outcome.rule);
      replayColumns.put("replayAction", outcome -> outcome.action);
      replayColumns.put("replayMaps", outcome -> outcome.mapsAfter);
      replayColumns.put("replayContainers", outcome -> outcome.containers);
      replayColumns.put("replayReason", outcome -> outcome.reason);
    }
  }

  private void planned(String name, Column<PlanRecord> field) {
    columns.put(name, job -> job.plan == null ? null : field.of(job.plan));
  }

  private void measured(String name, ToLongFunction<ContainersRecord> figure) {
    columns.put(name, job -> job.ledgers.isEmpty() ? null : job.measured(figure));
  }

  /** Writes the headings, once. */
  void start() {
    if (!started) {
      StringJoiner row = new StringJoiner(",");
      columns.keySet().forEach(row::add);
      replayColumns.keySet().forEach(row::add);
      out.println(row);
      started = true;
    }
  }

  void add(Job job, Replay.@Nullable Outcome replayed) {
    StringJoiner row = new StringJoiner(",");
    columns.values().forEach(column -> row.add(cell(column.of(job))));
    for (Column<Replay.Outcome> column : replayColumns.values()) {
      row.add(replayed == null ? "" : cell(column.of(replayed)));
    }
    out.println(row);
  }

  /** Text is kept to one line, and an apostrophe stops a spreadsheet from running it. */
  static String cell(@Nullable Object value) {
    if (!(value instanceof String)) {
      return value == null ? "" : value.toString();
    }
    String text = Plain.line((String) value);
    String trimmed = text.trim();
    if (!trimmed.isEmpty() && FORMULA_STARTS.indexOf(trimmed.charAt(0)) >= 0) {
      text = "'" + text;
    }
    // A spreadsheet in a European locale splits unquoted text at semicolons.
    boolean needsQuotes =
        text.indexOf(',') >= 0 || text.indexOf(';') >= 0 || text.indexOf('"') >= 0;
    return needsQuotes ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
