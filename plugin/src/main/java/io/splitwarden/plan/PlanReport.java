package io.splitwarden.plan;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.PlanRecord.Finding;
import io.splitwarden.audit.PlanRecord.WouldHave;
import io.splitwarden.audit.PlanShape;
import io.splitwarden.explain.Explanation;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.site.QueueCapacity;
import io.splitwarden.submit.JobPlan;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code plan} prints. Its fields are the JSON's, and those that are null are left out.
 */
final class PlanReport {
  final String jobName;
  final String inputFormat;
  final String api;

  /** Keys from the command's options that the driver would not pass on to its job. */
  List<String> assumedSettings = Collections.emptyList();

  /** Why the job would run no map. If getSplits cannot survive, nothing more is known. */
  @Nullable String refusal;

  /** Names a folder that became a split, whose map most formats fail. */
  @Nullable String subfolder;

  /** The output folder, if it is there already, which most output formats refuse. */
  @Nullable String existingOutput;

  @Nullable Explanation why;
  @Nullable PlanShape before;
  @Nullable PlanShape after;
  @Nullable String policySource;
  @Nullable String mode;
  @Nullable String rule;
  @Nullable String action;
  @Nullable String reason;
  @Nullable Integer cap;
  @Nullable WouldHave wouldHave;
  List<String> ignoredOverrides = Collections.emptyList();

  /** True if no mapper was named, so that the verdicts are about one that copies its input. */
  boolean mapperAssumed;

  @Nullable Finding merge;
  @Nullable Finding cut;
  @Nullable Finding reuse;
  @Nullable Requests requests;
  @Nullable Queue queue;
  @Nullable String queueUnknown;
  @Nullable List<MapListing> maps;

  PlanReport(JobConf job) {
    jobName = job.getJobName();
    inputFormat = JobDescriptions.inputFormat(job);
    api = JobDescriptions.usesNewApi(job) ? "new" : "old";
  }

  void describe(JobPlan plan) {
    PlanRecord record = plan.record();
    why = plan.explanation();
    before = record.before;
    after = record.after;
    policySource = record.policySource;
    mode = record.mode;
    rule = record.rule;
    action = record.action;
    reason = record.reason;
    cap = record.cap;
    wouldHave = record.wouldHave;
    ignoredOverrides = record.ignoredOverrides;
    merge = record.merge;
    cut = record.cut;
    reuse = record.reuse;
  }

  /** The queue's guaranteed share, and how the job's maps fit in it. */
  static final class Queue {
    final String name;
    final double share;
    final long memoryMb;
    final long vcores;
    final int slots;
    final int clusterSlots;
    final int mapsAtOnce;
    final int waves;

    Queue(String name, QueueCapacity capacity, Requests requests) {
      this.name = name;
      share = capacity.share();
      memoryMb = capacity.memoryMb();
      vcores = capacity.vcores();
      slots = capacity.slots();
      clusterSlots = capacity.clusterSlots();
      mapsAtOnce = Math.max(1, Math.min(slots, requests.maps.firstAsk));
      waves = (requests.maps.tasks + mapsAtOnce - 1) / mapsAtOnce;
    }
  }
}
