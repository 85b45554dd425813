package io.splitwarden.compare;

import static io.splitwarden.text.Plain.count;
import static java.util.Locale.ROOT;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.command.Table;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.TaskKind;
import io.splitwarden.text.Plain;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a comparison for a person. */
final class ComparisonText {
  private final Comparison comparison;
  private final Evidence evidence;
  private final PrintWriter out;

  ComparisonText(Comparison comparison, PrintWriter out) {
    this.comparison = comparison;
    this.evidence = comparison.evidence;
    this.out = out;
  }

  void print() {
    printSources();
    printTable();
    section("Differences", differences());
    for (ContainersRecord ledger : evidence.ledgers) {
      String which = evidence.ledgers.size() > 1 ? " of AM attempt " + ledger.attempt : "";
      section("Containers" + which, Usage.describe(ledger));
    }
    if (evidence.ledgers.isEmpty() && evidence.history != null) {
      section("From " + evidence.history.source, history(evidence.history));
    }
    section("Warnings", comparison.warnings());
    section("Missing", comparison.missing);
    out.println();
    out.println(verdict());
  }

  private void printSources() {
    out.println(evidence.jobId);
    Table sources = new Table("", "");
    PlanRecord plan = evidence.plan;
    if (plan != null) {
      String rule = plan.rule == null ? "" : " by rule " + plan.rule;
      sources.row(
          "Plan",
          count(plan.before.maps, "split")
              + ", "
              + count(plan.after.maps, "map")
              + "; "
              + plan.action
              + rule
              + ": "
              + plan.reason);
    }
    ContainersRecord last = evidence.lastLedger();
    if (last != null
        && (plan == null || !last.action.equals(plan.action) || !last.reason.equals(plan.reason))) {
      sources.row("AM", last.action + ": " + last.reason);
    }
    if (evidence.yarn != null) {
      sources.row("YARN", yarn(evidence.yarn));
    }
    sources.print(out);
  }

  private static String yarn(YarnView yarn) {
    String state =
        yarn.finished
            ? yarn.finalStatus
            : yarn.state + " with " + count(yarn.runningContainers, "container");
    return String.format(
        ROOT,
        "%s; \"%s\" of %s in queue %s; %s; %,d MB-seconds with the AM",
        state,
        Plain.shortened(yarn.name, 80),
        yarn.user,
        yarn.queue,
        count(yarn.amAttempts, "AM attempt"),
        yarn.memoryMbSeconds);
  }

  private void printTable() {
    Table table = new Table("", ">planned", ">requested", ">granted", ">launched", ">released");
    for (TaskKind kind : TaskKind.values()) {
      Columns row = comparison.row(kind);
      table.row(
          kind.plural(),
          cell(row.planned),
          cell(row.requested),
          cell(row.granted),
          cell(row.launched),
          cell(row.released));
    }
    out.println();
    table.print(out);
  }

  private List<String> differences() {
    List<String> lines = new ArrayList<>();
    comparison.differences.forEach(
        line -> lines.add((line.explained() ? "" : "UNEXPLAINED ") + line.describe()));
    comparison.faults.forEach(fault -> lines.add("UNEXPLAINED " + fault));
    return lines;
  }

  private static List<String> history(HistoryView history) {
    List<String> lines = new ArrayList<>();
    for (TaskKind kind : TaskKind.values()) {
      HistoryView.Tasks tasks = history.tasks(kind);
      lines.add(
          kind.plural()
              + ": "
              + (tasks.launched == null
                  ? "the server keeps no count of attempts for a job that did not succeed"
                  : count(tasks.failed, "attempt") + " failed, " + tasks.killed + " killed"));
    }
    if (history.uber) {
      lines.add("the tasks ran inside the AM (uber mode)");
    }
    return lines;
  }

  private String verdict() {
    if (comparison.unexplained() > 0) {
      return count(comparison.unexplained(), "unexplained difference") + ".";
    }
    if (evidence.ledgers.isEmpty()) {
      return "There is no ledger to compare with.";
    }
    return comparison.differences.isEmpty()
        ? "YARN was asked for what the plan implied, and granted it."
        : "Every difference is explained.";
  }

  private void section(String heading, List<String> lines) {
    if (!lines.isEmpty()) {
      out.println();
      out.println(heading);
      lines.forEach(line -> out.println("  " + Plain.line(String.valueOf(line))));
    }
  }

  private static Object cell(@Nullable Long count) {
    return count == null ? "?" : count;
  }
}
