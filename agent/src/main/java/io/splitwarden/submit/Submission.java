package io.splitwarden.submit;

import io.splitwarden.audit.AuditLog;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.PlanShape;
import io.splitwarden.explain.BlockSizes;
import io.splitwarden.explain.SplitPrecheck;
import io.splitwarden.hook.ClientHooks;
import io.splitwarden.hook.Hooks;
import io.splitwarden.hook.client.SubmitObserver;
import io.splitwarden.ladder.Action;
import io.splitwarden.planner.Spread;
import io.splitwarden.policy.Mode;
import io.splitwarden.site.Edits;
import io.splitwarden.site.Handover;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.text.Plain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * One job on its way through JobSubmitter. All that can fail happens before Hadoop writes the
 * splits, so that a failure of ours still leaves a stock job.
 */
final class Submission implements SubmitObserver {
  private static final int MAX_ERROR_CHARS = 2000;

  private final Job job;
  private final JobConf conf;
  private final Terms terms;
  private final AuditLog audit;
  private final Edits edits = new Edits();
  private PlanRecord record;
  private @Nullable Object submitDir;
  private @Nullable JarShipment shipment;
  private boolean stoodDown;
  private long getSplitsStart;
  private int stockMaps = -1;
  private int writtenMaps = -1;

  Submission(Job job, Terms terms) {
    this.job = job;
    this.terms = terms;
    conf = (JobConf) job.getConfiguration();
    audit = AuditLog.revisable(conf, terms.settings.auditDir().orElse(null));
    record = terms.newRecord();
  }

  /** Throws if the policy or a hook is at fault and the policy says to reject for that. */
  @Override
  public void checkFitness() throws IOException {
    List<String> problems = new ArrayList<>(terms.policy.problems());
    problems.addAll(Hooks.problems(ClientHooks.all(), Job.class.getClassLoader()));
    if (!problems.isEmpty()) {
      standDown(String.join(" | ", problems), null);
    } else {
      WarmUp.start(conf);
    }
  }

  @Override
  public void beforeSplits(Object dir) throws IOException {
    submitDir = dir;
    try {
      if (!stoodDown) {
        precheck();
        shipment = JobDescriptions.runsOnYarn(conf) ? new JarShipment(conf, (Path) dir) : null;
      }
    } catch (Throwable failure) {
      handle(failure);
    }
    getSplitsStart = System.nanoTime();
  }

  @Override
  public Object[] splitsToWrite(Object dir, Object[] splits) throws IOException {
    // An input format may write split files of its own elsewhere.
    if (!dir.equals(submitDir)) {
      return splits;
    }
    long start = System.nanoTime();
    Object[] written = splits;
    try {
      written = planAndApply((Path) dir, splits);
      writtenMaps = written.length;
    } catch (Throwable failure) {
      handle(failure);
    } finally {
      record.getSplitsMillis = TimeUnit.NANOSECONDS.toMillis(start - getSplitsStart);
      record.planningMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
    return written;
  }

  @Override
  public int mapCount(int stockCount) {
    stockMaps = stockCount;
    return writtenMaps >= 0 ? writtenMaps : stockCount;
  }

  @Override
  public void afterJobFile() throws IOException {
    if (shipment != null && !stoodDown) {
      boolean merged = record.action.equals(Action.MERGE.label());
      shipment.attachToAppMaster(edits, merged && record.runsInAppMaster());
      if (record.action.equals(Action.NONE.label()) && terms.settings.mode() != Mode.REBALANCE) {
        edits.append(
            conf,
            MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS,
            " ",
            "-D" + Handover.UNCHANGED_PROPERTY + "=true");
      }
    }
    // The last moment at which a job that would leave no record can still be refused.
    if (terms.settings.rejectOnError()) {
      Optional<String> unrecorded = audit.putDraft(record);
      if (unrecorded.isPresent()) {
        standDown(unrecorded.get(), null);
      }
    }
  }

  @Override
  public void finish(@Nullable Throwable failure) {
    try {
      WarmUp.await();
      restoreConfiguration();
      if (stockMaps >= 0) {
        conf.setNumMapTasks(stockMaps);
      }
      record(failure);
      if (failure != null && shipment != null) {
        shipment.cleanUpAfterFailure();
      }
    } catch (Throwable late) {
      ClientLog.warn("cannot finish its work on " + job.getJobID() + ": " + late);
    }
  }

  private void precheck() throws Rejection {
    Optional<SplitPrecheck.Warning> warning = SplitPrecheck.warning(conf);
    if (warning.isPresent()) {
      record.why = warning.get().message();
      if (warning.get().fatal() && terms.settings.mode().enforces()) {
        throw rejection(warning.get().message());
      }
      ClientLog.warn(warning.get().message());
    }
  }

  private Object[] planAndApply(Path dir, Object[] splits) throws IOException {
    JobSplits stock = JobSplits.of(splits, conf.getUseNewMapper());
    if (stoodDown) {
      record.before = PlanShape.of(Spread.of(stock));
      record.after = record.before;
      return splits;
    }
    WarmUp.await();
    JobPlan plan = new JobPlanner(conf, stock, terms).plan(BlockSizes.UNKNOWN);
    record = plan.record();
    record.jobId = job.getJobID().toString();
    if (plan.decision().action() == Action.REJECT) {
      throw rejection(plan.decision().reason());
    }
    PlanWriter writer = new PlanWriter(conf, plan, edits);
    Object[] written = writer.splits(dir, splits);
    if (shipment != null) {
      shipment.await();
    }
    writer.configure(terms);
    ClientLog.planned(plan);
    return written;
  }

  private void handle(Throwable failure) throws Rejection {
    if (failure instanceof Rejection) {
      throw (Rejection) failure;
    }
    standDown(failure.toString(), failure);
  }

  /** Leaves the job as stock Hadoop would have it, or rejects it, as {@code on-error} says. */
  private void standDown(String why, @Nullable Throwable cause) throws Rejection {
    stoodDown = true;
    restoreConfiguration();
    // Others' messages can hold passwords or SQL, so the record gets only their type.
    record.error =
        Plain.shortened(cause == null ? why : cause.getClass().getName(), MAX_ERROR_CHARS);
    record.action = Action.NONE.label();
    record.reason = "no policy was applied: " + record.error;
    record.cap = null;
    record.insideAppMaster = false;
    record.after = record.before;
    if (terms.settings.rejectOnError()) {
      Rejection rejection =
          new Rejection(terms.settings.ruleDescription(), "on-error is reject, and " + why);
      rejection.initCause(cause);
      throw rejection;
    }
    ClientLog.noPolicyApplied(why, cause);
  }

  private Rejection rejection(String reason) {
    record.reason = Plain.shortened(reason, MAX_ERROR_CHARS);
    return new Rejection(terms.settings.ruleDescription(), reason);
  }

  private void restoreConfiguration() {
    edits.undo(conf);
    conf.unset(Handover.KEY);
  }

  private void record(@Nullable Throwable failure) {
    record.jobId = job.getJobID() == null ? "" : job.getJobID().toString();
    if (failure instanceof Rejection) {
      record.action = Action.REJECT.label();
      record.outcome = "rejected";
    } else if (failure != null) {
      record.outcome = "failed";
      record.error = failure.getClass().getName();
      record.reason = record.reason.isEmpty() ? "the submit failed before planning" : record.reason;
    }
    audit.put(record);
  }
}
