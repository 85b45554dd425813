package io.splitwarden.bench.report;

import io.splitwarden.audit.AuditRecord;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.PlanShape;
import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Decision;
import io.splitwarden.ladder.Ladder;
import io.splitwarden.ladder.Situation;
import io.splitwarden.ledger.ContainerCounts;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.MapTimes;
import io.splitwarden.ledger.WarmCounts;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Policy;
import io.splitwarden.policy.Settings;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** The two records of an invented job, as full as those of a job on a cluster of 200 hosts. */
final class MadeUpJob {
  private static final List<String> QUEUES = List.of("etl", "etl", "adhoc", "default");
  private static final List<String> WORK =
      List.of("clickstream", "sessions", "billing", "search-index", "log-rollup", "dedupe");
  private static final int HOSTS = 200;

  final PlanRecord plan;
  final ContainersRecord ledger = new ContainersRecord();
  private final Random random;

  MadeUpJob(String id, String user, Instant time, Policy policy, Random random) {
    this.random = random;
    String work = WORK.get(random.nextInt(WORK.size()));
    String day = time.toString().substring(0, 10);
    JobFacts facts =
        JobFacts.builder(user, QUEUES.get(random.nextInt(QUEUES.size())))
            .groups(List.of(user, "analysts"))
            .jobName(work + " " + day + " #" + random.nextInt(1000))
            .inputFormat("org.apache.hadoop.mapreduce.lib.input.TextInputFormat")
            .inputPaths(List.of("hdfs://warehouse/data/" + work + "/day=" + day))
            .build();
    Settings settings = policy.settingsFor(facts);
    JobOptions options = JobOptions.builder().build();
    Situation situation = situation(work);
    Decision decision = Ladder.decide(settings, options, situation);
    plan = PlanRecord.of(facts, policy, settings, options);
    plan.describe(situation);
    plan.describe(decision);
    plan.why = situation.countCause();
    plan.cut = PlanRecord.Finding.of(false, "no split is oversized");
    plan.before = shape(situation.maps(), situation.bytes());
    plan.after = shape(decision.maps(), situation.bytes());
    run(decision);
    for (AuditRecord record : List.of(plan, ledger)) {
      record.jobId = id;
      record.user = user;
      record.queue = facts.queue();
      record.time = time.toString();
    }
  }

  private Situation situation(String work) {
    int splits = (int) Math.min(90_000, 1 + Math.exp(4 + 1.8 * random.nextGaussian()));
    String refusal =
        "com.example." + work.replace("-", "") + ".Tally.map writes the static field COUNTS";
    return Situation.builder()
        .maps(splits)
        .bytes(splits * (1L << (12 + random.nextInt(12))))
        .mapOnly(random.nextInt(8) == 0)
        .mergeBar(Optional.empty())
        .mergeRefusal(random.nextInt(3) == 0 ? Optional.of(refusal) : Optional.empty())
        .countCause(
            "The input is "
                + splits
                + " files, each smaller than the split size of 128 MiB, and files never share a"
                + " split.")
        .build();
  }

  private PlanShape shape(int maps, long bytes) {
    PlanShape shape = new PlanShape();
    shape.maps = maps;
    shape.bytes = bytes;
    shape.medianBytes = bytes / maps;
    shape.minBytes = shape.medianBytes / 4;
    shape.p95Bytes = shape.medianBytes * 2;
    shape.maxBytes = shape.medianBytes * 3;
    shape.hosts = Math.min(HOSTS, 3 * maps);
    shape.nodeLocalShare = random.nextInt(10_000) / 10_000.0;
    int[] tenths = {1, 2, 5, 2};
    for (int i = 0; i < tenths.length; i++) {
      PlanShape.SizeClass sizeClass = new PlanShape.SizeClass();
      sizeClass.fromBytes = Long.highestOneBit(shape.minBytes) << i;
      sizeClass.maps = maps * tenths[i] / 10;
      shape.histogram.add(sizeClass);
    }
    return shape;
  }

  private void run(Decision decision) {
    boolean warm = decision.action() == Action.REUSE;
    ledger.attempt = 1;
    ledger.complete = true;
    ledger.outcome = "SUCCEEDED";
    ledger.action = plan.action;
    ledger.reason = plan.reason;
    ledger.policyHash = plan.policyHash;
    ledger.runningMapLimit = decision.cap().orElse(0);
    ledger.reuse = warm ? new WarmCounts() : null;
    count(ledger.maps, decision.maps(), warm ? decision.cap().getAsInt() : decision.maps());
    count(ledger.reduces, plan.mapOnly ? 0 : 4, plan.mapOnly ? 0 : 4);
    for (int i = 0; i < Math.min(50, plan.after.hosts); i++) {
      ledger.locality.hosts.put("worker-" + random.nextInt(HOSTS) + ".example.com", 1 + i % 7);
      ledger.locality.racks.put("/rack-" + random.nextInt(10), 1 + i);
    }
    for (int i = 0; i < Math.min(20, decision.maps()); i++) {
      MapTimes.TimedMap map = new MapTimes.TimedMap();
      map.task = random.nextInt(decision.maps());
      map.bytes = plan.after.medianBytes + random.nextInt(4096);
      map.millis = 2000L + random.nextInt(9000);
      ledger.mapTimes.slowest.add(map);
    }
  }

  private void count(ContainerCounts counts, int tasks, int containers) {
    counts.planned = tasks;
    counts.attempts.first = tasks;
    counts.launched = tasks;
    counts.attempts.inWarmContainer = (long) tasks - containers;
    counts.requested = containers;
    counts.granted = containers;
    counts.used = containers;
    counts.askedMemoryMb = 1536;
    counts.grantedMemoryMb = 2048;
    counts.startupMillis = containers * (1500L + random.nextInt(1000));
    counts.containerMillis = counts.startupMillis + tasks * (200L + random.nextInt(4000));
    counts.memoryMbMillis = counts.containerMillis * counts.grantedMemoryMb;
  }
}
