package io.splitwarden.report;

import io.splitwarden.ladder.Action;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds jobs up into a report, in memory that does not grow with their number. */
final class Summary {
  private static final Comparator<Figures> BY_STARTUP =
      Comparator.comparingLong(Figures::allStartupMillis)
          .thenComparingLong(figures -> figures.mapsBefore)
          .thenComparing(figures -> figures.name, Comparator.reverseOrder());

  private static final int MAX_CHANGED_LISTED = 100;

  private final Report report;
  private final LongSummaryStatistics times = new LongSummaryStatistics();
  private final Trend trend = new Trend();
  private final Groups<Figures> users = new Groups<>(Figures::new);
  private final Groups<Figures> queues = new Groups<>(Figures::new);
  private final Groups<Remark> actions = new Groups<>(Remark::new);
  private final Groups<Remark> outcomes = new Groups<>(Remark::new);
  private final Groups<Remark> notMerged = new Groups<>(Remark::new);
  private final Groups<Remark> ignoredOverrides = new Groups<>(Remark::new);
  private final Groups<Remark> warnings = new Groups<>(Remark::new);
  private final Groups<Remark> unexplained = new Groups<>(Remark::new);

  // Jobs with no ledger can be ranked among the others only once the average start-up is known.
  private final Top<Job> measured = new Top<>(Comparator.comparingLong(Job::startupMillis));
  private final Top<Job> unmeasured =
      new Top<>(
          Comparator.comparingLong(Job::plannedContainers).thenComparingLong(Job::mapsBefore));

  private final Top<Job> changed = new Top<>(Comparator.comparingLong(Job::mapsBefore));

  Summary(Report report) {
    this.report = report;
  }

  void add(Job job) {
    Figures figures = Figures.of(job);
    report.records += job.recordCount;
    report.totals.add(figures);
    report.savings.add(job);
    times.accept(job.epochMillis);
    trend.add(job.epochMillis, figures);
    users.get(JobDetail.label(job.user)).add(figures);
    queues.get(JobDetail.label(job.queue())).add(figures);
    actions.get(job.action()).add(job);
    outcomes.get(job.outcome()).add(job);
    (job.ledgers.isEmpty() ? unmeasured : measured).offer(job);
    if (!job.action().equals(Action.NONE.label())) {
      changed.offer(job);
    }
    addRemarks(job);
  }

  private void addRemarks(Job job) {
    String obstacle = job.mergeObstacle();
    if (!obstacle.isEmpty()) {
      notMerged.get(obstacle).add(job);
    }
    if (job.plan != null) {
      job.plan.ignoredOverrides.forEach(override -> ignoredOverrides.get(override).add(job));
    }
    job.warnings.forEach(warning -> warnings.get(warning).add(job));
    List<String> differences = job.unexplained();
    report.jobsWithUnexplained += differences.isEmpty() ? 0 : 1;
    differences.forEach(difference -> unexplained.get(difference).add(job));
  }

  void finish() {
    Savings savings = report.savings;
    savings.finish();
    if (times.getCount() > 0) {
      report.from = Instant.ofEpochMilli(times.getMin()).toString();
      report.to = Instant.ofEpochMilli(times.getMax()).toString();
    }
    report.trendPeriodMillis = trend.periodMillis();
    report.trend = trend.periods();
    Stream.of(Stream.of(report.totals), report.trend.stream(), users.all(), queues.all())
        .flatMap(figures -> figures)
        .forEach(figures -> figures.estimate(savings));
    report.users = users.top(BY_STARTUP);
    report.queues = queues.top(BY_STARTUP);
    countJobs(actions, report.actions);
    countJobs(outcomes, report.outcomes);
    report.notMerged = notMerged.top(Remark.FREQUENCY);
    report.ignoredOverrides = ignoredOverrides.top(Remark.FREQUENCY);
    report.warnings = warnings.top(Remark.FREQUENCY);
    report.unexplained = unexplained.top(Remark.FREQUENCY);
    report.worstJobs = worstJobs();
    report.changedJobs =
        changed.greatestFirst().stream()
            .limit(MAX_CHANGED_LISTED)
            .map(job -> new JobDetail(job, savings))
            .collect(Collectors.toList());
  }

  private List<JobDetail> worstJobs() {
    return Stream.concat(measured.greatestFirst().stream(), unmeasured.greatestFirst().stream())
        .map(job -> new JobDetail(job, report.savings))
        .sorted(Comparator.comparing(job -> job.figures, BY_STARTUP.reversed()))
        .limit(Groups.MAX_LISTED)
        .collect(Collectors.toList());
  }

  private static void countJobs(Groups<Remark> groups, Map<String, Long> counts) {
    groups.top(Remark.FREQUENCY).forEach(group -> counts.put(group.text, group.jobs));
  }
}
