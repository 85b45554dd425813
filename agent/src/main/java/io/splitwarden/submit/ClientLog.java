package io.splitwarden.submit;

import static io.splitwarden.text.Plain.count;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ladder.Action;
import io.splitwarden.text.Plain;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a job's owner reads in the client's log. */
final class ClientLog {
  private static final Logger LOG = LoggerFactory.getLogger("splitwarden");

  private ClientLog() {}

  static void planned(JobPlan plan) {
    PlanRecord record = plan.record();
    String line =
        Plain.line(
            "Splitwarden "
                + change(plan)
                + " for "
                + record.jobId
                + " under "
                + plan.settings().ruleDescription()
                + ": "
                + record.reason);
    if (plan.decision().wouldHave().filter(would -> would.action() == Action.REJECT).isPresent()
        || (record.mapsThatFitMetadata != null && !plan.packing().isPresent())) {
      LOG.warn("{}{}", line, metadataWarning(record));
    } else {
      LOG.info("{}", line);
    }
    record.ignoredOverrides.forEach(ClientLog::ignored);
  }

  static void ignored(String what) {
    LOG.warn("Splitwarden ignores {}", what);
  }

  static void warn(String what) {
    LOG.warn("Splitwarden: {}", Plain.line(what));
  }

  /** Also on standard error, since many clients send their log to a file or nowhere. */
  static void noPolicyApplied(String why, @Nullable Throwable cause) {
    String line = Plain.line("no policy was applied, and the job runs as on stock Hadoop: " + why);
    LOG.error("Splitwarden: " + line, cause);
    System.err.println("Splitwarden: WARNING: " + line);
  }

  private static String metadataWarning(PlanRecord record) {
    return record.mapsThatFitMetadata == null
        ? ""
        : ". As it is, the AM will fail this job: see mapreduce.job.split.metainfo.maxsize";
  }

  private static String change(JobPlan plan) {
    PlanRecord record = plan.record();
    String splits = count(record.before.maps, "split");
    String maps = count(record.after.maps, "map");
    int cap = plan.decision().cap().orElse(0);
    switch (plan.decision().action()) {
      case MERGE:
        return "merged "
            + splits
            + " into "
            + maps
            + (record.insideAppMaster ? " inside the AM" : "");
      case CUT:
        return "cut " + splits + " into " + maps;
      case REUSE:
        return "will reuse " + count(cap, "container") + " to run " + maps;
      case THROTTLE:
        return "will throttle " + maps + " to " + cap + " at a time";
      default:
        return "left " + splits + " unchanged";
    }
  }
}
