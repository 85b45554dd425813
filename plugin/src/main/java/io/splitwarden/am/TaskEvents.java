package io.splitwarden.am;

import io.splitwarden.ledger.AttemptKey;
import io.splitwarden.ledger.Ledger;
import io.splitwarden.ledger.Placement;
import io.splitwarden.ledger.TaskKind;
import java.util.Arrays;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.jobhistory.JobHistoryEvent;
import org.apache.hadoop.mapreduce.jobhistory.TaskAttemptStartedEvent;
import org.apache.hadoop.mapreduce.v2.api.records.Avataar;
import org.apache.hadoop.mapreduce.v2.api.records.Locality;
import org.apache.hadoop.mapreduce.v2.api.records.TaskAttemptId;
import org.apache.hadoop.mapreduce.v2.api.records.TaskId;
import org.apache.hadoop.mapreduce.v2.api.records.TaskType;
import org.apache.hadoop.mapreduce.v2.app.job.Job;
import org.apache.hadoop.mapreduce.v2.app.job.event.TaskAttemptContainerAssignedEvent;
import org.apache.hadoop.mapreduce.v2.app.job.event.TaskEventType;
import org.apache.hadoop.mapreduce.v2.app.job.event.TaskRecoverEvent;
import org.apache.hadoop.mapreduce.v2.app.job.event.TaskTAttemptEvent;
import org.apache.hadoop.mapreduce.v2.app.job.impl.TaskAttemptImpl;
import org.apache.hadoop.mapreduce.v2.app.rm.ContainerRequestEvent;
import org.apache.hadoop.yarn.event.Event;

/** Books the life of each task attempt from the events that pass the AM's dispatcher. */
final class TaskEvents {
  private final Job job;
  private final Ledger ledger;

  TaskEvents(Job job, Ledger ledger) {
    this.job = job;
    this.ledger = ledger;
  }

  void book(Event<?> event) {
    if (event instanceof ContainerRequestEvent) {
      wanted((ContainerRequestEvent) event);
    } else if (event instanceof TaskAttemptContainerAssignedEvent) {
      TaskAttemptContainerAssignedEvent assigned = (TaskAttemptContainerAssignedEvent) event;
      ledger.assigned(
          key(assigned.getTaskAttemptID()), assigned.getContainer().getId().getContainerId());
    } else if (event instanceof JobHistoryEvent) {
      launched(((JobHistoryEvent) event).getHistoryEvent());
    } else if (event instanceof TaskTAttemptEvent) {
      ended((TaskTAttemptEvent) event);
    } else if (event instanceof TaskRecoverEvent) {
      TaskId task = ((TaskRecoverEvent) event).getTaskID();
      ledger.recovered(kind(task), task.getId());
    }
  }

  void fetched(TaskAttemptID attempt) {
    ledger.fetched(key(TypeConverter.toYarn(attempt)));
  }

  private void wanted(ContainerRequestEvent request) {
    TaskAttemptId id = request.getAttemptID();
    boolean speculative = attempt(id).getAvataar() == Avataar.SPECULATIVE;
    ledger.wanted(
        key(id), speculative, Arrays.asList(request.getHosts()), Arrays.asList(request.getRacks()));
  }

  /** Goes by the history, so that "launched" means what it does in Hadoop's own counters. */
  private void launched(Object history) {
    if (history instanceof TaskAttemptStartedEvent) {
      TaskAttemptId id =
          TypeConverter.toYarn(((TaskAttemptStartedEvent) history).getTaskAttemptId());
      ledger.launched(key(id), placement(attempt(id).getLocality()));
    }
  }

  private void ended(TaskTAttemptEvent event) {
    AttemptKey attempt = key(event.getTaskAttemptID());
    if (event.getType() == TaskEventType.T_ATTEMPT_SUCCEEDED) {
      ledger.succeeded(attempt);
    } else if (event.getType() == TaskEventType.T_ATTEMPT_FAILED) {
      ledger.failed(attempt);
    } else if (event.getType() == TaskEventType.T_ATTEMPT_KILLED) {
      ledger.killed(attempt);
    }
  }

  private TaskAttemptImpl attempt(TaskAttemptId id) {
    return (TaskAttemptImpl) job.getTask(id.getTaskId()).getAttempt(id);
  }

  private static Placement placement(Locality locality) {
    if (locality == Locality.NODE_LOCAL) {
      return Placement.NODE_LOCAL;
    }
    return locality == Locality.RACK_LOCAL ? Placement.RACK_LOCAL : Placement.OFF_RACK;
  }

  private static AttemptKey key(TaskAttemptId id) {
    return AttemptKey.of(kind(id.getTaskId()), id.getTaskId().getId(), id.getId());
  }

  private static TaskKind kind(TaskId task) {
    return task.getTaskType() == TaskType.MAP ? TaskKind.MAP : TaskKind.REDUCE;
  }
}
