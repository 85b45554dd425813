package io.splitwarden.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import io.splitwarden.audit.AuditRecord;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.PolicyFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/**
 * Fills an audit folder with 30 days of invented jobs. It writes many records to a file, since a
 * million files would take longer than all the rest.
 */
public final class MadeUpAudit {
  private static final long CLUSTER_START = 1_767_225_600_000L;
  private static final int JOBS_IN_BATCH = 10_000;
  private static final int USERS = 40;
  private static final Duration SPAN = Duration.ofDays(30);
  private static final String PATH = "hdfs://warehouse/data/archive/clickstream/2025/12/31";
  private static final Gson GSON = new Gson();
  private static final Policy LOGGING = policy("log");
  private static final Policy CAPPING = policy("cap");

  private MadeUpAudit() {}

  /** Each plan record gets further input paths that take about {@code pathBytes}. */
  public static void write(Path folder, int jobs, int pathBytes) throws IOException {
    List<String> morePaths = Collections.nCopies(pathBytes / (PATH.length() + 3), PATH);
    Random random = new Random(1);
    // Each batch gets at least two files, which gives compaction something to fold.
    int step = Math.max(1, Math.min(JOBS_IN_BATCH, jobs) / 2);
    for (int first = 0; first < jobs; first += step) {
      Map<String, StringBuilder> linesByUser = new TreeMap<>();
      for (int number = first; number < Math.min(jobs, first + step); number++) {
        MadeUpJob job = job(number, jobs, random);
        job.plan.inputPaths.addAll(morePaths);
        linesByUser
            .computeIfAbsent(job.plan.user, user -> new StringBuilder())
            .append(lineOf(job.plan, random))
            .append(lineOf(job.ledger, random));
      }
      for (Map.Entry<String, StringBuilder> user : linesByUser.entrySet()) {
        Path batch =
            folder.resolve(user.getKey()).resolve(CLUSTER_START + "-" + first / JOBS_IN_BATCH);
        write(Files.createDirectories(batch).resolve(first + ".jsonl.gz"), user.getValue());
      }
    }
  }

  /** A few users submit most jobs, and the etl queue is capped for the second half of the time. */
  private static MadeUpJob job(int number, int jobs, Random random) {
    String user = "team%02d".formatted(1 + (int) (USERS * Math.pow(random.nextDouble(), 3)));
    Instant time = Instant.ofEpochMilli(CLUSTER_START + SPAN.toMillis() * number / jobs);
    String id = "job_%d_%04d".formatted(CLUSTER_START, number);
    return new MadeUpJob(id, user, time, number < jobs / 2 ? LOGGING : CAPPING, random);
  }

  private static Policy policy(String modeOfEtl) {
    return PolicyFiles.parse(
        "/etc/hadoop/conf/mapred-site.xml",
        Map.of(
            "splitwarden.max-maps", "100",
            "splitwarden.rules", "etl",
            "splitwarden.rule.etl.match.queue", "etl",
            "splitwarden.rule.etl.mode", modeOfEtl));
  }

  private static String lineOf(AuditRecord record, Random random) {
    JsonObject fields = GSON.toJsonTree(record).getAsJsonObject();
    JsonObject line = new JsonObject();
    for (String name : List.of("version", "time", "event", "jobId", "user", "queue")) {
      line.add(name, fields.remove(name));
    }
    line.addProperty("recordId", Long.toHexString(random.nextLong()));
    line.addProperty("revision", 1);
    fields.entrySet().forEach(field -> line.add(field.getKey(), field.getValue()));
    return line + "\n";
  }

  private static void write(Path file, StringBuilder lines) throws IOException {
    try (OutputStream out = new QuickGzip(Files.newOutputStream(file))) {
      out.write(lines.toString().getBytes(UTF_8));
    }
  }

  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
