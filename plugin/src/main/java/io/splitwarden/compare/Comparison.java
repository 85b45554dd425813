package io.splitwarden.compare;

import io.splitwarden.ledger.ContainerCounts;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.Difference;
import io.splitwarden.ledger.JobDifferences;
import io.splitwarden.ledger.TaskKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The plan beside the ledger and YARN's report: a pure function of the evidence. */
final class Comparison {
  final Evidence evidence;
  final List<Difference> differences;
  final List<String> missing;

  /** Faults of the records themselves, which count as unexplained. */
  final List<String> faults;

  Comparison(Evidence evidence) {
    this.evidence = evidence;
    this.missing = Gaps.of(evidence);
    this.faults = faults(evidence);
    this.differences = JobDifferences.of(evidence.plan, evidence.ledgers);
    Arrays.stream(TaskKind.values()).forEach(this::checkHistory);
    differences.sort(Comparator.comparing(Difference::kind));
  }

  Columns row(TaskKind kind) {
    return Columns.of(evidence, kind);
  }

  long unexplained() {
    return differences.stream().filter(line -> !line.explained()).count() + faults.size();
  }

  List<String> warnings() {
    return evidence.ledgers.stream()
        .flatMap(ledger -> ledger.warnings.stream())
        .distinct()
        .collect(Collectors.toList());
  }

  Map<String, Object> toJson() {
    ContainersRecord last = evidence.lastLedger();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("jobId", evidence.jobId);
    json.put("complete", last != null && last.complete);
    json.put("maps", row(TaskKind.MAP));
    json.put("reduces", row(TaskKind.REDUCE));
    json.put("unexplained", unexplained());
    json.put(
        "differences", differences.stream().map(Comparison::toJson).collect(Collectors.toList()));
    json.put("faults", faults);
    json.put("warnings", warnings());
    json.put("missing", missing);
    json.put("errors", evidence.failures);
    json.put("yarn", evidence.yarn);
    json.put("history", evidence.history);
    json.put("plan", evidence.plan);
    json.put("ledgers", evidence.ledgers);
    return json;
  }

  private static Map<String, Object> toJson(Difference line) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("tasks", line.kind().plural());
    json.put("column", line.column());
    json.put("count", line.count());
    json.put("cause", line.cause());
    json.put("text", line.text());
    return json;
  }

  private void checkHistory(TaskKind kind) {
    ContainersRecord last = evidence.lastLedger();
    Long inHistory = evidence.history == null ? null : evidence.history.tasks(kind).launched;
    if (last == null || inHistory == null || !last.succeeded()) {
      return;
    }
    ContainerCounts counts = last.counts(kind);
    // The history also counts the attempts of tasks that an earlier AM finished.
    boolean ranEveryTask =
        last.attempt == 1 || (counts.planned > 0 && counts.attempts.recovered == 0);
    if (ranEveryTask && counts.launched != inHistory) {
      String text = "the job history counts " + inHistory + " launches";
      differences.add(
          Difference.of(
              kind, "launched", counts.launched - inHistory, Difference.UNEXPLAINED, text));
    }
  }

  private static List<String> faults(Evidence evidence) {
    List<String> faults = new ArrayList<>(evidence.damaged);
    int yarnAttempts = evidence.yarn == null ? 0 : evidence.yarn.amAttempts;
    Set<Integer> seen = new HashSet<>();
    for (ContainersRecord ledger : evidence.ledgers) {
      if (!seen.add(ledger.attempt)) {
        faults.add("AM attempt " + ledger.attempt + " has more than one ledger");
      } else if (yarnAttempts > 0 && ledger.attempt > yarnAttempts) {
        faults.add(
            "there is a ledger of AM attempt " + ledger.attempt + ", which YARN never started");
      }
    }
    return faults;
  }
}
