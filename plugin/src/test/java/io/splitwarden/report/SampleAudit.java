package io.splitwarden.report;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import io.splitwarden.audit.AuditRecord;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.PlanShape;
import io.splitwarden.cli.Invocation;
import io.splitwarden.ledger.Books;
import io.splitwarden.ledger.ContainersRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Records to report on. In a ledger each map takes 2 s, of which 0.5 s are start-up. */
final class SampleAudit {
  final Path folder;
  private final List<AuditRecord> records = new ArrayList<>();

  SampleAudit(Path folder) {
    this.folder = folder;
  }

  /** Four jobs: logged, merged, one without a ledger, and a rejected one. */
  static SampleAudit ofAWeek(Path folder) {
    SampleAudit audit = new SampleAudit(folder);
    PlanRecord logged = audit.plan(1, "alice", "etl", 40);
    logged.wouldHave = new PlanRecord.WouldHave();
    logged.wouldHave.action = "merge";
    logged.wouldHave.maps = 10;
    audit.ledger(logged);

    PlanRecord merged = audit.plan(2, "alice", "adhoc", 1000);
    merged.action = "merge";
    merged.after = shape(4, 1 << 20);
    merged.ignoredOverrides.add("splitwarden.mode: a job cannot set this");
    audit.ledger(merged);

    audit.plan(3, "bob", "etl", 100).merge = PlanRecord.Finding.of(false, "Tally writes COUNTS");

    PlanRecord rejected = audit.plan(4, "bob", "adhoc", 9000);
    rejected.merge = PlanRecord.Finding.of(false, "Tally writes COUNTS");
    rejected.action = "reject";
    rejected.outcome = "rejected";
    return audit;
  }

  static String id(int job) {
    return "job_1767225600000_%04d".formatted(job);
  }

  /** Job N is submitted at noon on day N of January, starting over after 28. */
  PlanRecord plan(int job, String user, String queue, int splits) {
    PlanRecord plan = new PlanRecord();
    plan.jobId = id(job);
    plan.time = "2026-01-%02dT12:00:00Z".formatted((job - 1) % 28 + 1);
    plan.user = user;
    plan.queue = queue;
    plan.jobName = "nightly " + job;
    plan.merge = PlanRecord.Finding.of(true, "");
    plan.reuse = PlanRecord.Finding.of(true, "");
    plan.before = shape(splits, 4096);
    plan.after = plan.before;
    records.add(plan);
    return plan;
  }

  ContainersRecord ledger(PlanRecord plan) {
    ContainersRecord ledger = Books.ofPlainJob(plan.after.maps).record("SUCCEEDED");
    ledger.jobId = plan.jobId;
    ledger.time = plan.time;
    ledger.user = plan.user;
    ledger.queue = "root." + plan.queue;
    ledger.attempt = 1;
    ledger.action = plan.action;
    records.add(ledger);
    return ledger;
  }

  private static PlanShape shape(int maps, long bytesEach) {
    PlanShape shape = new PlanShape();
    shape.maps = maps;
    shape.bytes = maps * bytesEach;
    shape.histogram.add(new PlanShape.SizeClass());
    shape.histogram.get(0).fromBytes = bytesEach;
    shape.histogram.get(0).maps = maps;
    return shape;
  }

  void save() throws IOException {
    Files.createDirectories(folder);
    Files.write(folder.resolve("records.jsonl"), records.stream().map(new Gson()::toJson).toList());
  }

  Invocation report(Object... options) throws IOException {
    save();
    return Invocation.of(
        Stream.concat(Stream.of("report", "--audit-dir", folder), Stream.of(options)).toArray());
  }

  /** The values at a path such as {@code users/name}, with each array on the way spread out. */
  static List<String> at(JsonElement json, String path) {
    if (json.isJsonArray()) {
      return json.getAsJsonArray().asList().stream().flatMap(e -> at(e, path).stream()).toList();
    }
    if (path.isEmpty()) {
      return List.of(json.getAsString());
    }
    String[] steps = (path + "/").split("/", 2);
    return at(json.getAsJsonObject().get(steps[0]), steps[1].replaceFirst("/$", ""));
  }
}
