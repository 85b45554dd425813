package io.splitwarden.report;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.PlanShape;
import io.splitwarden.ledger.ContainerCounts;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.Difference;
import io.splitwarden.ledger.JobDifferences;
import io.splitwarden.text.Plain;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One listed job, cut to a size that keeps the page small. Field names are JSON names. */
final class JobDetail {
  private static final int MAX_LABEL_CHARS = 120;
  private static final int MAX_SENTENCE_CHARS = 500;
  private static final int MAX_SIZE_CLASSES = 64;
  private static final int MAX_DIFFERENCES = 12;

  final String jobId;
  final String time;
  final String user;
  final String queue;
  final String name;
  final String action;
  final String outcome;
  final Figures figures;
  @Nullable String rule;
  String reason = "";
  String why = "";

  /** Maps by the lower bound of their size class. */
  final Map<Long, Integer> sizesBefore = new LinkedHashMap<>();

  final Map<Long, Integer> sizesAfter = new LinkedHashMap<>();
  @Nullable Map<String, Long> maps;
  @Nullable Map<String, Long> reduces;
  final List<String> differences = new ArrayList<>();

  JobDetail(Job job, Savings savings) {
    jobId = label(job.id);
    time = Instant.ofEpochMilli(job.epochMillis).toString();
    user = label(job.user);
    queue = label(job.queue());
    name = label(job.name());
    action = label(job.action());
    outcome = label(job.outcome());
    figures = Figures.of(job).estimate(savings);
    if (job.plan != null) {
      describe(job.plan);
    }
    ContainersRecord last = job.lastLedger();
    if (last != null) {
      maps = columns(job, last.maps.planned, ledger -> ledger.maps);
      reduces = columns(job, last.reduces.planned, ledger -> ledger.reduces);
      JobDifferences.of(job.plan, job.ledgers).stream()
          .sorted(Comparator.comparing(Difference::explained))
          .limit(MAX_DIFFERENCES)
          .forEach(this::describe);
    }
  }

  static String label(String text) {
    return Plain.shortened(text, MAX_LABEL_CHARS);
  }

  static String sentence(String text) {
    return Plain.shortened(text, MAX_SENTENCE_CHARS);
  }

  private void describe(PlanRecord plan) {
    rule = plan.rule == null ? null : label(plan.rule);
    reason = sentence(plan.error == null || !plan.reason.isEmpty() ? plan.reason : plan.error);
    why = sentence(plan.why);
    copySizes(plan.before, sizesBefore);
    copySizes(plan.after, sizesAfter);
  }

  private void describe(Difference difference) {
    differences.add((difference.explained() ? "" : "unexplained: ") + difference.describe());
  }

  private static void copySizes(PlanShape shape, Map<Long, Integer> sizes) {
    shape.histogram.stream()
        .limit(MAX_SIZE_CLASSES)
        .forEach(sizeClass -> sizes.put(sizeClass.fromBytes, sizeClass.maps));
  }

  private static Map<String, Long> columns(
      Job job, long planned, Function<ContainersRecord, ContainerCounts> kind) {
    Map<String, Long> columns = new LinkedHashMap<>();
    columns.put("planned", planned);
    columns.put("requested", job.measured(ledger -> kind.apply(ledger).requested));
    columns.put("granted", job.measured(ledger -> kind.apply(ledger).granted));
    columns.put("launched", job.measured(ledger -> kind.apply(ledger).launched));
    columns.put("released", job.measured(ledger -> kind.apply(ledger).released));
    return columns;
  }
}
