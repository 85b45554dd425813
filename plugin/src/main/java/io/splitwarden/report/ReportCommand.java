package io.splitwarden.report;

import io.splitwarden.audit.AuditScan;
import io.splitwarden.audit.AuditStore;
import io.splitwarden.command.AuditOptions;
import io.splitwarden.command.HadoopCommand;
import io.splitwarden.command.Problems;
import io.splitwarden.site.PolicyFiles;
import io.splitwarden.text.Plain;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code splitwarden report}. */
@Command(
    name = "report",
    description = "Sums up the audit folder, or replays its jobs under another policy.",
    footer = {
      "  splitwarden report --since 7d",
      "  splitwarden report --queue etl --html etl.html",
      "  splitwarden report --since 2026-01-01 --until 2026-01-31 --csv > january.csv",
      "  splitwarden report --since 7d --policy conf/cap/mapred-site.xml"
    })
public final class ReportCommand extends HadoopCommand {
  private static final int JOBS_BETWEEN_UPDATES = 256;

  @Option(
      names = "--html",
      order = 1,
      paramLabel = "FILE",
      description = "Write one self-contained page.")
  private @Nullable File html;

  @Option(names = "--csv", order = 2, description = "Print a row for each job.")
  private boolean csv;

  @Option(
      names = "--policy",
      order = 3,
      paramLabel = "FILE",
      description = "Replay the jobs under the policy in this mapred-site.xml.")
  private @Nullable File policy;

  @Option(
      names = "--top",
      order = 4,
      paramLabel = "N",
      description = "Rows in each table on the terminal, up to 200. Default: 10.")
  private int top = 10;

  @Mixin private final Filter filter = new Filter();
  @Mixin private final AuditOptions audit = new AuditOptions();

  private final Report report = new Report();
  private final Summary summary = new Summary(report);
  private final Problems problems = new Problems();
  private @Nullable CsvReport rows;
  private long jobsRead;

  @Override
  protected int run() throws IOException {
    checkUsage();
    report.filters = filter.prepare();
    report.replay = policy == null ? null : new Replay(PolicyFiles.read(policy));
    if (csv) {
      rows = new CsvReport(out(), policy != null);
    }
    if (!csv || html != null) {
      progress().show("Asking YARN for its applications");
      report.unrecorded.askYarn(configuration(), filter);
    }
    audit.forEachStore(configuration(), genericOptions(), this::read);
    finish();
    if (html != null) {
      HtmlReport.write(report, html.toPath());
    }
    print();
    return FINE;
  }

  private void checkUsage() throws IOException {
    if (csv && json()) {
      throw new IllegalArgumentException("--csv and --json both print; give one of them");
    }
    if (top < 1) {
      throw new IllegalArgumentException("--top is " + top + "; give 1 or more");
    }
    File folder = html == null ? null : html.getAbsoluteFile().getParentFile();
    if (html != null && (html.isDirectory() || folder == null || !folder.isDirectory())) {
      throw new FileNotFoundException("--html " + html + ": name a file in a folder that exists");
    }
  }

  private void read(AuditStore store) {
    report.folders.add(store.root().toString());
    if (rows != null) {
      rows.start();
    }
    new AuditScan<>(store, new ReportView(), records -> add(new Job(records)), problems::add).run();
  }

  private void add(Job job) {
    if (jobsRead++ % JOBS_BETWEEN_UPDATES == 0 && !csv) {
      progress().update("Read " + Plain.count(jobsRead, "job"));
    }
    report.unrecorded.found(job);
    if (filter.accepts(job.id, job.epochMillis, job::facts)) {
      summary.add(job);
      Replay.Outcome replayed = report.replay == null ? null : report.replay.add(job);
      if (rows != null) {
        rows.add(job, replayed);
      }
    }
  }

  private void finish() {
    summary.finish();
    report.unrecorded.finish();
    if (report.replay != null) {
      report.replay.finish(report.savings);
    }
    report.problemCounts = problems.countsByKind();
    report.problems = problems.named();
  }

  private void print() {
    if (json()) {
      printJson(report);
      return;
    }
    // Beside a CSV, standard output holds rows only.
    PrintWriter notes = csv ? err() : out();
    if (csv || html != null) {
      String jobs = Plain.count(report.totals.jobs, "job");
      String target = html == null ? "" : " to " + html;
      notes.println(
          Plain.line("Wrote " + jobs + " from " + String.join(", ", report.folders) + target));
    } else {
      new TextReport(report, top, notes).print();
    }
    problems.print(notes, System.lineSeparator() + "Records and files that could not be used");
  }
}
