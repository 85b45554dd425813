package io.splitwarden.compare;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import io.splitwarden.audit.Deadline;
import io.splitwarden.audit.JobRecords;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.Problem;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.site.ImpatientYarn;
import io.splitwarden.text.Failures;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ApplicationResourceUsageReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** Asks YARN, the audit folders and the job history about one job, each for a bounded time. */
final class Sources {
  private static final Duration PATIENCE = Duration.ofSeconds(8);
  private static final Gson GSON = new Gson();

  private final Configuration conf;
  private final JobID job;
  private final Evidence evidence;

  private Sources(Configuration conf, JobID job) {
    this.conf = conf;
    this.job = job;
    this.evidence = new Evidence(job.toString());
  }

  static Evidence gather(Configuration conf, JobID job, List<String> auditFolders) {
    Sources sources = new Sources(conf, job);
    sources.askYarn();
    auditFolders.forEach(sources::readAudit);
    sources.evidence.ledgers.sort(Comparator.comparingInt(ledger -> ledger.attempt));
    sources.readHistory();
    return sources.evidence;
  }

  private void askYarn() {
    try {
      evidence.yarn =
          ImpatientYarn.ask(conf, PATIENCE, this::report).map(Sources::view).orElse(null);
    } catch (IOException e) {
      evidence.failures.add(
          "cannot ask the ResourceManager ("
              + Failures.describe(e)
              + "); check "
              + YarnConfiguration.RM_ADDRESS
              + " in HADOOP_CONF_DIR or -conf");
    }
  }

  private Optional<ApplicationReport> report(YarnClient yarn) throws IOException, YarnException {
    try {
      return Optional.of(yarn.getApplicationReport(TypeConverter.toYarn(job).getAppId()));
    } catch (ApplicationNotFoundException e) {
      return Optional.empty();
    }
  }

  private static YarnView view(ApplicationReport report) {
    YarnView view = new YarnView();
    view.state = report.getYarnApplicationState().name();
    view.finalStatus = report.getFinalApplicationStatus().name();
    view.finished = report.getFinalApplicationStatus() != FinalApplicationStatus.UNDEFINED;
    view.name = report.getName();
    view.user = report.getUser();
    view.queue = report.getQueue();
    // YARN hides the attempt and the usage from those who may not view the application.
    if (report.getCurrentApplicationAttemptId() != null) {
      view.amAttempts = Math.max(0, report.getCurrentApplicationAttemptId().getAttemptId());
    }
    ApplicationResourceUsageReport usage = report.getApplicationResourceUsageReport();
    if (usage != null) {
      view.runningContainers = Math.max(0, usage.getNumUsedContainers());
      view.memoryMbSeconds = Math.max(0, usage.getMemorySeconds());
    }
    return view;
  }

  private void readAudit(String folder) {
    String user = evidence.yarn == null ? null : evidence.yarn.user;
    try {
      JobRecords found =
          new Deadline("the file system", PATIENCE)
              .call(() -> JobRecords.find(conf, folder, evidence.jobId, user));
      if (!evidence.auditFolders.contains(found.folder().toString())) {
        evidence.auditFolders.add(found.folder().toString());
        take(found);
      }
    } catch (IOException e) {
      evidence.failures.add(
          "cannot read the audit folder "
              + folder
              + " ("
              + Failures.describe(e)
              + "); check fs.defaultFS, or name the folder with --audit-dir");
    }
  }

  private void take(JobRecords found) {
    for (PlanRecord plan : parse(found, PlanRecord.EVENT, PlanRecord.class)) {
      evidence.plan = PlanRecord.standing(evidence.plan, plan);
    }
    evidence.ledgers.addAll(parse(found, ContainersRecord.EVENT, ContainersRecord.class));
    for (Problem problem : found.problems()) {
      boolean doctored =
          problem.kind == Problem.Kind.DAMAGED || problem.kind == Problem.Kind.IMPOSTOR;
      (doctored && problem.place.contains(evidence.jobId) ? evidence.damaged : evidence.gaps)
          .add(problem.toString());
    }
  }

  private <T> List<T> parse(JobRecords found, String event, Class<T> type) {
    List<T> records = new ArrayList<>();
    for (JsonObject json : found.records(event, JsonObject.class)) {
      try {
        // Printing drops null fields, which then read as zeros and fail the checks.
        records.add(GSON.fromJson(GSON.toJson(json), type));
      } catch (JsonParseException e) {
        evidence.damaged.add("a " + event + " record cannot be read: " + Failures.describe(e));
      }
    }
    return records;
  }

  private void readHistory() {
    boolean running = evidence.yarn != null && !evidence.yarn.finished;
    if (running || !evidence.failures.isEmpty()) {
      return;
    }
    String user = evidence.yarn == null ? "*" : evidence.yarn.user;
    evidence.history =
        JobHistory.read(conf, job, user, evidence.ledgers.isEmpty(), evidence.gaps::add)
            .orElse(null);
  }
}
