package io.splitwarden.report;

import io.splitwarden.policy.JobFacts;
import io.splitwarden.site.ImpatientYarn;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.text.Failures;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.jspecify.annotations.Nullable;

/** MapReduce applications that YARN knows and that left no record. Field names are JSON names. */
final class Unrecorded {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** Why YARN's list is missing, if it is. */
  @Nullable String notChecked;

  int knownToYarn;
  int count;

  /** The latest of them. */
  List<Application> applications = Collections.emptyList();

  private final transient Map<List<String>, Application> byOwnerAndId = new HashMap<>();

  /** Call it before reading records, so that a job that starts meanwhile is not listed. */
  void askYarn(Configuration conf, Filter filter) {
    if (!JobDescriptions.runsOnYarn(conf)) {
      notChecked = "mapreduce.framework.name is not yarn";
      return;
    }
    try {
      ImpatientYarn.ask(
              conf,
              PATIENCE,
              yarn -> yarn.getApplications(Collections.singleton(MRJobConfig.MR_APPLICATION_TYPE)))
          .forEach(application -> expect(application, filter));
      knownToYarn = byOwnerAndId.size();
    } catch (IOException e) {
      notChecked = "the ResourceManager did not answer: " + Failures.describe(e);
    }
  }

  private void expect(ApplicationReport report, Filter filter) {
    Application application = new Application(report);
    JobFacts facts =
        JobFacts.builder(report.getUser(), report.getQueue()).jobName(application.name).build();
    if (filter.accepts(application.jobId, report.getStartTime(), () -> facts)) {
      byOwnerAndId.put(Arrays.asList(report.getUser(), application.jobId), application);
    }
  }

  /** Another user's record of the same job id does not count. */
  void found(Job job) {
    byOwnerAndId.remove(Arrays.asList(job.user, job.id));
  }

  void finish() {
    count = byOwnerAndId.size();
    applications =
        byOwnerAndId.values().stream()
            .sorted(Comparator.comparing((Application each) -> each.time).reversed())
            .limit(Groups.MAX_LISTED)
            .collect(Collectors.toList());
  }

  static final class Application {
    final String jobId;
    final String time;
    final String user;
    final String queue;
    final String name;
    final String state;

    Application(ApplicationReport report) {
      jobId = report.getApplicationId().toString().replace("application_", "job_");
      time = Instant.ofEpochMilli(report.getStartTime()).toString();
      user = JobDetail.label(report.getUser());
      queue = JobDetail.label(report.getQueue());
      name = JobDetail.label(String.valueOf(report.getName()));
      state = report.getYarnApplicationState().name();
    }
  }
}
