package io.splitwarden.report;

import static io.splitwarden.text.Plain.count;

import io.splitwarden.command.Durations;
import io.splitwarden.command.Table;
import io.splitwarden.text.Plain;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The report on a terminal. */
final class TextReport {
  private static final int NAME_CHARS = 32;

  private final Report report;
  private final int rows;
  private final PrintWriter out;

  TextReport(Report report, int rows, PrintWriter out) {
    this.report = report;
    this.rows = rows;
    this.out = out;
  }

  void print() {
    out.println("Audit folder: " + Plain.line(String.join(", ", report.folders)));
    if (!report.filters.isEmpty()) {
      out.println("Filters: " + Plain.line(String.join(", ", report.filters)));
    }
    if (report.totals.jobs == 0) {
      out.println(report.filters.isEmpty() ? "No job is recorded." : "No recorded job matches.");
    } else if (report.replay != null) {
      printReplay(report.replay);
    } else {
      printTotals();
      printRankings();
      printRemarks("Why jobs were not merged", report.notMerged);
      printRemarks("Ignored overrides", report.ignoredOverrides);
      printRemarks("Warnings from clients and AMs", report.warnings);
      printRemarks("Unexplained differences", report.unexplained);
    }
    printUnrecorded(report.unrecorded);
  }

  private void printTotals() {
    Figures all = report.totals;
    Savings saved = report.savings;
    out.printf(
        "%s from %s to %s%n%n", count(all.jobs, "job"), minute(report.from), minute(report.to));
    out.println("  Actions:  " + counts(report.actions));
    out.println("  Outcomes: " + counts(report.outcomes));
    out.println();
    String measured = "measured in " + count(all.jobsWithLedger, "job") + " with a ledger";
    new Table("", ">", "")
        .row("Maps before", all.mapsBefore, "")
        .row("Maps after", all.mapsAfter, "")
        .row("Containers", all.containers, measured)
        .row("Container time", duration(all.containerMillis), "measured")
        .row("  spent on start-up", duration(all.startupMillis), "measured")
        .row("Containers avoided", saved.measuredContainersAvoided, "measured")
        .row("  in jobs with no ledger", saved.estimatedContainersAvoided, "estimated")
        .row("  start-up avoided", duration(saved.estimatedStartupMillisAvoided), "estimated")
        .row("Avoidable in log mode", saved.estimatedContainersAvoidable, "estimated containers")
        .row("  start-up avoidable", duration(saved.estimatedStartupMillisAvoidable), "estimated")
        .print(out);
  }

  private void printRankings() {
    printJobs("Jobs by container time spent on start-up (~ marks an estimate)", report.worstJobs);
    printJobs("The largest jobs that the policy changed", report.changedJobs);
    printGroups("User", report.users);
    printGroups("Queue", report.queues);
  }

  private void printJobs(String title, List<JobDetail> jobs) {
    section(
        title,
        new Table("Job", "User", "Name", "Action", ">Splits", ">Maps", ">Containers", ">Start-up"),
        jobs,
        job ->
            cells(
                job.jobId,
                job.user,
                Plain.shortened(job.name, NAME_CHARS),
                job.action,
                job.figures.mapsBefore,
                job.figures.mapsAfter,
                containers(job.figures),
                startup(job.figures)));
  }

  private void printGroups(String kind, List<Figures> groups) {
    section(
        kind + "s by container time spent on start-up",
        new Table(kind, ">Jobs", ">Splits", ">Maps", ">Containers", ">Start-up"),
        groups,
        all ->
            cells(
                all.name, all.jobs, all.mapsBefore, all.mapsAfter, containers(all), startup(all)));
  }

  private void printRemarks(String title, List<Remark> remarks) {
    section(
        title,
        new Table(">Jobs", ">Splits", "Largest job", ""),
        remarks,
        remark -> cells(remark.jobs, remark.maps, remark.exampleJobId, remark.text));
  }

  private void printUnrecorded(Unrecorded unrecorded) {
    String title = "MapReduce applications with no record";
    if (unrecorded.notChecked != null) {
      out.printf("%n%s: not checked; %s%n", title, unrecorded.notChecked);
      return;
    }
    section(
        title + " (" + unrecorded.count + " of the " + unrecorded.knownToYarn + " that YARN knows)",
        new Table("Job", "Started", "User", "Queue", "Name"),
        unrecorded.applications,
        each -> cells(each.jobId, minute(each.time), each.user, each.queue, each.name));
  }

  private void printReplay(Replay replay) {
    out.printf(
        "Replay of %s under %s%n%n", count(replay.replayed, "job"), Plain.line(replay.policy));
    new Table("", ">", "")
        .row("Would be changed", replay.changed, "")
        .row("Would be rejected", replay.rejected, "")
        .row("Differ from the record", replay.differFromRecord, "")
        .row("Containers avoided", replay.estimatedContainersAvoided, "estimated, against stock")
        .row("Start-up avoided", duration(replay.estimatedStartupMillisAvoided), "estimated")
        .print(out);
    replay.notes.forEach(note -> out.println("  Note: " + note));
    out.printf("%nBy rule%n");
    Table rules = new Table("Rule", "Action", ">Jobs", ">Splits", ">Maps", ">Containers");
    replay.rules.forEach(
        by -> rules.row(by.rule, by.action, by.jobs, by.mapsBefore, by.mapsAfter, by.containers));
    rules.print(out);
    section(
        "Rejected and changed jobs (--csv lists all)",
        new Table("Job", "User", "Rule", "Action", ">Splits", ">Maps", "Reason"),
        replay.jobs,
        job ->
            cells(
                job.jobId,
                job.user,
                job.rule,
                job.action,
                job.mapsBefore,
                job.mapsAfter,
                job.reason));
  }

  private <T> void section(String title, Table table, List<T> items, Function<T, Object[]> row) {
    out.printf("%n%s%s%n", title, items.isEmpty() ? ": none" : "");
    if (!items.isEmpty()) {
      items.stream().limit(rows).map(row).forEach(table::row);
      table.print(out);
    }
    if (items.size() > rows) {
      out.println("  ... --top shows more");
    }
  }

  private static Object[] cells(Object... cells) {
    return cells;
  }

  private static String containers(Figures figures) {
    long all = figures.containers + figures.unmeasuredContainers;
    return String.format(Locale.ROOT, figures.unmeasuredContainers > 0 ? "~%,d" : "%,d", all);
  }

  private static String startup(Figures figures) {
    if (figures.unmeasuredContainers == 0) {
      return figures.jobsWithLedger == 0 ? "-" : duration(figures.startupMillis);
    }
    return figures.estimatedStartupMillis == null
        ? "-"
        : "~" + duration(figures.allStartupMillis());
  }

  private static String counts(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(
            each ->
                String.format(Locale.ROOT, "%,d %s", each.getValue(), Plain.line(each.getKey())))
        .collect(Collectors.joining(", "));
  }

  private static String minute(@Nullable String time) {
    return String.valueOf(time).replaceFirst("T(\\d\\d:\\d\\d).*", " $1 UTC");
  }

  private static String duration(@Nullable Long millis) {
    return millis == null ? "-" : Durations.format(millis);
  }
}
