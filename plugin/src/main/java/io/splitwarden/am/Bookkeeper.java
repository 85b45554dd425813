package io.splitwarden.am;

import io.splitwarden.audit.AuditLog;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.PlanShape;
import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Decision;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.ledger.Heartbeat;
import io.splitwarden.ledger.Ledger;
import io.splitwarden.ledger.WarmTally;
import io.splitwarden.text.Plain;
import java.time.Duration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.v2.app.commit.CommitterJobCommitEvent;
import org.apache.hadoop.mapreduce.v2.app.job.event.JobFinishEvent;
import org.apache.hadoop.util.Time;
import org.apache.hadoop.yarn.event.Event;
import org.jspecify.annotations.Nullable;

/** Keeps the ledger of a job under a ruling, and sends it to the audit store and the counters. */
final class Bookkeeper {
  private static final Duration LAST_WRITE_PATIENCE = Duration.ofSeconds(5);
  private static final int REASON_LENGTH = 2000;

  private final AppMaster am;
  private final String queue;
  private final Ruling ruling;
  private final Warnings warnings;
  private final Ledger ledger;
  private final WarmTally warmTally = new WarmTally();
  private final TaskEvents taskEvents;
  private final Enforcement enforcement;
  private final StallWatch stallWatch;
  private final Journal journal;
  private final @Nullable String auditDir;
  private final AuditLog log;
  private final long openedAt = Time.monotonicNow();
  private long writtenRevision;
  private boolean closed;
  private boolean awaited;

  Bookkeeper(AppMaster am, String queue, Ruling ruling, Warnings warnings) {
    this.am = am;
    this.queue = queue;
    this.ruling = ruling;
    this.warnings = warnings;
    ledger =
        new Ledger(
            am.splitLengths(), am.job.getTotalReduces(), am.job.isUber(), Time::monotonicNow);
    taskEvents = new TaskEvents(am.job, ledger);
    stallWatch = new StallWatch(am.conf.getLong(MRJobConfig.TASK_TIMEOUT, 0));
    journal = new Journal(am.user, warnings);
    auditDir = ruling.auditDir().orElse(null);
    log = AuditLog.revisable(am.conf, auditDir);
    enforcement = Enforcement.apply(ruling.decision(), am, new WarmEvents(ledger, warmTally));
  }

  Decision decision() {
    return enforcement.applied;
  }

  void recordPlan(PlanShape shape) {
    PlanRecord record = ruling.planRecord(decision());
    record.jobId = am.jobId();
    record.before = shape;
    record.after = shape;
    journal.submit(() -> AuditLog.write(am.conf, auditDir, record));
  }

  /** Leaves the first record, which is all that is left if the AM is killed at once. */
  void open() {
    journal.submit(() -> log.putDraft(record(false)));
  }

  void exchanged(Heartbeat heartbeat, float jobProgress) {
    ledger.exchanged(heartbeat);
    long age = Time.monotonicNow() - openedAt;
    int limit = enforcement.runningMapLimit;
    if (enforcement.capsContainers()
        && stallWatch.stalled(jobProgress, ledger.mapsHeldBack(limit), age)) {
      reportStall(limit);
    }
    offerDraft(age);
  }

  void dispatching(Event<?> event) {
    if (event instanceof CommitterJobCommitEvent) {
      // The last moment at which counters still reach the job history.
      if (LedgerCounter.fitBeside(am.job.getAllCounters())) {
        am.post(LedgerCounter.update(am.job.getID(), record(true)));
      }
    } else if (event instanceof JobFinishEvent) {
      // Written now, the record is stored while the AM is still moving its history files.
      close();
    } else {
      taskEvents.book(event);
    }
  }

  void taskFetched(TaskAttemptID attempt) {
    taskEvents.fetched(attempt);
  }

  /** Makes sure that the last record is in the store before the client hears of the job's end. */
  void closeAndWait() {
    close();
    if (!awaited) {
      awaited = true;
      journal.await(LAST_WRITE_PATIENCE);
    }
  }

  private synchronized void offerDraft(long age) {
    long revision = revision();
    if (!closed
        && revision != writtenRevision
        && journal.offerDraft(age, () -> log.putDraft(record(false)))) {
      writtenRevision = revision;
    }
  }

  private synchronized void close() {
    long revision = revision();
    if (!closed || revision != writtenRevision) {
      closed = true;
      writtenRevision = revision;
      journal.submit(() -> log.put(record(true)));
    }
  }

  private long revision() {
    return ledger.revision() + warnings.all().size();
  }

  private void reportStall(int limit) {
    String stall =
        String.format(
            "no map has made progress for %d s, while the cap of %d (%s) lets only %d of %d run at once."
                + " If the maps wait for each other, the job cannot finish under this cap: ask the"
                + " operator for a rule that sets splitwarden.max-maps to %d or more",
            stallWatch.patienceSeconds(),
            decision().cap().getAsInt(),
            ruling.ruleDescription(),
            limit,
            decision().maps(),
            decision().maps());
    warnings.add(stall);
    am.diagnose("Splitwarden: " + stall, ledger.runningMaps());
  }

  private ContainersRecord record(boolean complete) {
    ContainersRecord record = new ContainersRecord();
    record.jobId = am.jobId();
    record.user = am.user.getShortUserName();
    record.queue = queue;
    record.attempt = am.attempt();
    record.complete = complete;
    record.outcome = complete ? am.jobState() : "RUNNING";
    record.action = decision().action().label();
    record.reason = Plain.shortened(decision().reason(), REASON_LENGTH);
    record.rule = ruling.rule().orElse(null);
    record.policyHash = ruling.policy.hash();
    record.runningMapLimit = enforcement.runningMapLimit;
    record.warnings = warnings.all();
    ledger.describe(record);
    record.reuse = decision().action() == Action.REUSE ? warmTally.describe() : null;
    return record;
  }
}
