package io.splitwarden.report;

import io.splitwarden.audit.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that the table, the JSON and the page show. Field names are JSON names. */
final class Report {
  final String generated = Instant.ofEpochMilli(System.currentTimeMillis()).toString();
  final List<String> folders = new ArrayList<>();
  List<String> filters = Collections.emptyList();

  /** The times of the first and the last job. */
  @Nullable String from;

  @Nullable String to;

  long records;
  final Figures totals = new Figures("all");
  final Map<String, Long> actions = new TreeMap<>();
  final Map<String, Long> outcomes = new TreeMap<>();
  final Savings savings = new Savings();

  long trendPeriodMillis;
  List<Figures> trend = Collections.emptyList();
  List<JobDetail> worstJobs = Collections.emptyList();
  List<JobDetail> changedJobs = Collections.emptyList();
  List<Figures> users = Collections.emptyList();
  List<Figures> queues = Collections.emptyList();
  List<Remark> notMerged = Collections.emptyList();
  List<Remark> ignoredOverrides = Collections.emptyList();
  List<Remark> warnings = Collections.emptyList();

  long jobsWithUnexplained;
  List<Remark> unexplained = Collections.emptyList();

  Unrecorded unrecorded = new Unrecorded();
  Map<String, Long> problemCounts = Collections.emptyMap();
  List<Problem> problems = Collections.emptyList();
  @Nullable Replay replay;
}
