package io.splitwarden.plan;

import static io.splitwarden.text.Plain.count;

import io.splitwarden.audit.PlanRecord.Finding;
import io.splitwarden.command.Table;
import io.splitwarden.explain.Explanation;
import io.splitwarden.text.Plain;
import io.splitwarden.text.Sizes;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link PlanReport} for a person at a terminal. */
final class PlanText {
  private final PlanReport report;
  private final PrintWriter out;

  PlanText(PlanReport report, PrintWriter out) {
    this.report = report;
    this.out = out;
  }

  void print() {
    String job = report.jobName.isEmpty() ? "" : "Job \"" + report.jobName + "\", ";
    out.println(Plain.line(job + report.inputFormat + " (" + report.api + " API)"));
    if (!report.assumedSettings.isEmpty()) {
      printAssumedSettings();
    }
    if (report.why != null) {
      printWhy(report.why);
    }
    if (report.before != null && report.after != null) {
      printPolicy();
      heading("Maps");
      new ShapeText(report.before, report.after).print(out);
    }
    if (report.requests != null) {
      printRequests(report.requests);
    }
    if (report.maps != null) {
      printMaps(report.maps);
    }
    if (report.existingOutput != null) {
      heading("Before you submit");
      line(report.existingOutput + " exists, and Hadoop's file output formats refuse that.");
    }
    if (report.refusal != null) {
      heading("The job would not run");
      line(report.refusal);
    }
  }

  private void printAssumedSettings() {
    heading("A real run would differ");
    line("This plan has these settings from the command line:");
    report.assumedSettings.forEach(key -> line("  " + key));
    line("The driver passes no generic options to its job, so 'hadoop jar' would not apply them.");
    line("Set them in the site files, or have the driver use ToolRunner and getConf().");
  }

  private void printWhy(Explanation why) {
    heading("Why");
    line(why.summary() + ".");
    why.details().forEach(this::line);
    if (!why.settings().isEmpty()) {
      out.println();
      Table table = new Table("Setting", ">Value", "From", "Effect");
      why.settings()
          .forEach(each -> table.row(each.key(), each.value(), each.source(), each.effect()));
      table.print(out);
    }
    heading("What to change");
    line(report.subfolder == null ? why.advice() : report.subfolder);
  }

  private void printPolicy() {
    heading("Policy");
    line(
        "Mode "
            + report.mode
            + (report.rule == null ? "" : " by rule " + report.rule)
            + ", from "
            + report.policySource);
    line("Action " + report.action + ": " + report.reason);
    report.ignoredOverrides.forEach(override -> line("Ignored: " + override));
    if (!report.ignoredOverrides.isEmpty()) {
      line("To try another policy, give its file with -conf.");
    }
    heading("Proof");
    verdict("Merge", report.merge);
    verdict("Cut uncompressed files", report.cut);
    verdict("Reuse", report.reuse);
    if (report.mapperAssumed) {
      line("This assumes a mapper that copies its input. For your job's verdicts, use --jar.");
    }
  }

  private void verdict(String action, @Nullable Finding finding) {
    if (finding != null) {
      line(
          action
              + (finding.possible ? ": yes" : ": no")
              + (finding.reason.isEmpty() ? "" : ", " + finding.reason));
    }
  }

  private void printRequests(Requests requests) {
    heading("Container requests");
    RequestsText.table(requests).print(out);
    RequestsText.remarks(requests).forEach(this::line);
    if (report.queue != null) {
      line(RequestsText.capacity(report.queue));
      line(RequestsText.waves(report.queue));
    } else if (!requests.local) {
      line("The queue's capacity is not known: " + report.queueUnknown);
    }
  }

  private void printMaps(List<MapListing> maps) {
    heading("What each map reads");
    for (MapListing map : maps) {
      String hosts = map.hosts.length == 0 ? "" : ", on " + String.join(" or ", map.hosts);
      line(
          "Map "
              + map.task
              + ": "
              + count(map.splits.size(), "split")
              + ", "
              + Sizes.format(map.bytes)
              + hosts);
      for (MapListing.Split split : map.splits) {
        line(
            "  "
                + (split.path == null
                    ? split.description
                    : split.path + ":" + split.start + "+" + split.length));
      }
    }
  }

  private void heading(String text) {
    out.println();
    out.println(text);
  }

  private void line(String text) {
    out.println("  " + Plain.line(text));
  }
}
