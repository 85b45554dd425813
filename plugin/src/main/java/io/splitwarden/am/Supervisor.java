package io.splitwarden.am;

import io.splitwarden.hook.Hooks;
import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Decision;
import io.splitwarden.ledger.Heartbeat;
import io.splitwarden.text.Plain;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.v2.app.commit.CommitterJobSetupEvent;
import org.apache.hadoop.mapreduce.v2.app.job.event.JobSetupFailedEvent;
import org.apache.hadoop.yarn.event.AsyncDispatcher;
import org.apache.hadoop.yarn.event.Event;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Applies the policy once YARN has named the queue, then passes all that it sees to the books. */
final class Supervisor implements RecordingScheduler.Listener {
  private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);

  private final AppMaster am;
  private final Warnings warnings;
  private boolean ruled;
  private volatile @Nullable String rejection;
  private volatile @Nullable Bookkeeper books;

  Supervisor(AppMaster am, Warnings warnings) {
    this.am = am;
    this.warnings = warnings;
  }

  @Override
  public void registered(String queue) {
    if (ruled) {
      warnings.add("the AM registered again, after the ResourceManager restarted");
      return;
    }
    ruled = true;
    JobReading reading = new JobReading(am);
    Ruling ruling = reading.rule(queue);
    if (ruling.isOff()) {
      return;
    }
    // Stands until the policy has been carried out, in case that fails.
    rejection =
        ruling.settings.rejectOnError()
            ? "Splitwarden failed in the AM, and splitwarden.on-error is reject; the AM's log has the cause"
            : null;
    Hooks.problems(Hooks.forAppMaster(), AmPlugin.class.getClassLoader()).forEach(warnings::add);
    ruling.policy.problems().forEach(warnings::add);
    ruling.disagreement().ifPresent(warnings::add);
    Bookkeeper opened = new Bookkeeper(am, queue, ruling, warnings);
    if (reading.cameFromAnotherRelease()) {
      warnings.add(
          "the client runs another release of Splitwarden, so its decision is unknown here; the AM went by its own policy");
    } else if (!ruling.client.isPresent() && am.isFirstToRun()) {
      opened.recordPlan(reading.shape());
    }
    opened.open();
    books = opened;
    rejection = announce(opened.decision(), ruling.ruleDescription());
  }

  @Override
  public void exchanged(Heartbeat heartbeat, float jobProgress) {
    Bookkeeper current = books;
    if (current != null) {
      current.exchanged(heartbeat, jobProgress);
    }
  }

  @Override
  public void unregistering() {
    Bookkeeper current = books;
    if (current != null) {
      current.closeAndWait();
    }
  }

  /** A rejected job fails in place of its set-up: with no task, no output and no second AM. */
  Event<?> dispatching(AsyncDispatcher dispatcher, Event<?> event) {
    if (!am.dispatchesWith(dispatcher)) {
      return event;
    }
    Bookkeeper current = books;
    if (current != null) {
      warnings.guard("record an event", () -> current.dispatching(event));
    }
    return rejection != null && event instanceof CommitterJobSetupEvent
        ? new JobSetupFailedEvent(am.job.getID(), rejection)
        : event;
  }

  void taskFetched(TaskAttemptID attempt) {
    Bookkeeper current = books;
    if (current != null) {
      warnings.guard("record a task's start", () -> current.taskFetched(attempt));
    }
  }

  /** Logs the decision, and returns the job's diagnostic if it is a rejection. */
  private @Nullable String announce(Decision decision, String rule) {
    String grounds = Plain.line(rule + ": " + decision.reason());
    LOG.info("Splitwarden: {} for {} under {}", decision.action().label(), am.jobId(), grounds);
    return decision.action() == Action.REJECT
        ? "Splitwarden rejected the job under " + grounds
        : null;
  }
}
