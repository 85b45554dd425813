package io.splitwarden.submit;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.ladder.Action;
import io.splitwarden.merge.MergedJob;
import io.splitwarden.merge.MergedSplitWriter;
import io.splitwarden.site.Edits;
import io.splitwarden.site.Handover;
import io.splitwarden.site.SharedJvm;
import io.splitwarden.site.SlowStart;
import io.splitwarden.site.UberRules;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Carries a plan out: the splits that Hadoop writes, and the settings that go into job.xml. */
final class PlanWriter {

  /**
   * A job of a few seconds ends before the optimizing compiler or a concurrent collector could pay
   * for its own work. Naming the serial collector would stop a JVM that is given another elsewhere,
   * so it is only made the default, by an option that later Javas may drop.
   */
  private static final String SHORT_LIVED =
      "-XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions -XX:+NeverActAsServerClassMachine";

  private final JobConf job;
  private final JobPlan plan;
  private final Edits edits;

  PlanWriter(JobConf job, JobPlan plan, Edits edits) {
    this.job = job;
    this.plan = plan;
    this.edits = edits;
  }

  /** The splits to write in place of Hadoop's own. */
  Object[] splits(Path submitDir, Object[] stock) throws IOException {
    if (plan.packing().isPresent()) {
      // A vouched job may close file systems under an open reader, or keep its configuration.
      boolean proven = plan.record().merge.possible;
      return new MergedSplitWriter(plan.splits(), job)
          .write(submitDir, plan.packing().get(), plan::hostsOfMap, proven);
    }
    return plan.record().cutSplits > 0 ? plan.splits().toArray() : stock;
  }

  void configure(Terms terms) {
    Action action = plan.decision().action();
    if (action == Action.MERGE) {
      MergedJob.wrap(job, edits);
      Spills.configure(job, plan.record().insideAppMaster, edits);
      // Merging must not slip a job under the uber limits that its stock plan is above.
      if (plan.uber() != UberRules.askedFor(job)) {
        edits.set(job, MRJobConfig.JOB_UBERTASK_ENABLE, plan.uber());
      }
      if (plan.record().insideAppMaster) {
        startQuickly();
        edits.append(job, MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, " ", SharedJvm.OPTION);
        // A second AM could not fetch what a map left in the first.
        edits.set(job, MRJobConfig.MR_AM_JOB_RECOVERY_ENABLE, false);
      }
    } else if (action == Action.REUSE || action == Action.THROTTLE) {
      limitRunningMaps(plan.decision().cap().getAsInt());
    }
    job.set(Handover.KEY, handover(terms).encode());
  }

  /** Also under reuse, so that the job stays capped if the AM cannot reuse containers. */
  private void limitRunningMaps(int cap) {
    int own = job.getInt(MRJobConfig.JOB_RUNNING_MAP_LIMIT, 0);
    if (own <= 0 || own > cap) {
      edits.set(job, MRJobConfig.JOB_RUNNING_MAP_LIMIT, cap);
    }
    SlowStart.forLastWave(job, plan.decision().maps(), cap)
        .ifPresent(share -> edits.set(job, MRJobConfig.COMPLETED_MAPS_FOR_REDUCE_SLOWSTART, share));
  }

  private void startQuickly() {
    String options =
        job.get(MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, "")
            + job.get(MRJobConfig.MR_AM_COMMAND_OPTS, "");
    if (!options.contains("Tiered")) {
      edits.append(job, MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, " ", SHORT_LIVED);
    }
  }

  private Handover handover(Terms terms) {
    PlanRecord record = plan.record();
    Handover handover = new Handover();
    handover.jobId = record.jobId;
    handover.action = record.action;
    handover.reason = record.reason;
    handover.cap = record.cap;
    handover.rule = record.rule;
    handover.requestedQueue = terms.facts.queue();
    handover.stockMaps = record.before.maps;
    handover.policySource = record.policySource;
    handover.policyHash = record.policyHash;
    handover.policy = terms.policy.entries();
    handover.edits = edits;
    handover.insideAppMaster = plan.record().insideAppMaster;
    return handover;
  }
}
