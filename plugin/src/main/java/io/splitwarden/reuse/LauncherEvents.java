package io.splitwarden.reuse;

import java.util.Optional;
import org.apache.hadoop.mapreduce.v2.api.records.TaskAttemptId;
import org.apache.hadoop.mapreduce.v2.api.records.TaskType;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.job.event.TaskAttemptContainerLaunchedEvent;
import org.apache.hadoop.mapreduce.v2.app.job.event.TaskAttemptEvent;
import org.apache.hadoop.mapreduce.v2.app.job.event.TaskAttemptEventType;
import org.apache.hadoop.mapreduce.v2.app.launcher.ContainerLauncher.EventType;
import org.apache.hadoop.mapreduce.v2.app.launcher.ContainerLauncherEvent;
import org.apache.hadoop.mapreduce.v2.app.launcher.ContainerRemoteLaunchEvent;
import org.apache.hadoop.yarn.api.records.Container;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sorts the events for Hadoop's launcher, which believes that a container has one attempt. Only a
 * container's first launch, and what its current attempt asks for, may reach the NodeManager.
 */
final class LauncherEvents {
  private static final Logger LOG = LoggerFactory.getLogger(LauncherEvents.class);

  private final AppContext context;
  private final Pool pool;
  private final WorkerLaunch workers;

  LauncherEvents(AppContext context, Pool pool, WorkerLaunch workers) {
    this.context = context;
    this.pool = pool;
    this.workers = workers;
  }

  /** True if the event is dealt with and the launcher must not see it. */
  boolean intercept(Object launcher, ContainerLauncherEvent event) throws IllegalAccessException {
    pool.launcher.attach(launcher);
    Optional<HeldContainer> held = pool.find(event.getContainerID());
    TaskAttemptId attempt = event.getTaskAttemptID();
    if (!held.isPresent()) {
      if (event instanceof ContainerRemoteLaunchEvent
          && attempt.getTaskId().getTaskType() == TaskType.MAP) {
        startWorker((ContainerRemoteLaunchEvent) event);
      }
      return false;
    }
    ContainerLife life = held.get().life;
    if (event.getType() == EventType.CONTAINER_REMOTE_LAUNCH) {
      launchAgain(held.get(), attempt);
      return true;
    }
    if (event.getType() == EventType.CONTAINER_COMPLETED) {
      return !life.serves(attempt.toString());
    }
    if (life.stopping(attempt.toString())) {
      return false;
    }
    post(new TaskAttemptEvent(attempt, TaskAttemptEventType.TA_CONTAINER_CLEANED));
    return true;
  }

  private void startWorker(ContainerRemoteLaunchEvent event) {
    Container container = event.getAllocatedContainer();
    TaskAttemptId attempt = event.getTaskAttemptID();
    boolean plain = pool.jvms.plainReason(HeldContainer.attempt(container, attempt)).isPresent();
    long memoryMb = container.getResource().getMemorySize();
    if (workers.rewrite(event.getContainerLaunchContext(), plain, memoryMb)) {
      pool.launching(attempt.toString(), pool.hold(container, attempt));
    } else {
      LOG.warn("The command of {} has an unknown form, so its container is not reused", attempt);
      pool.listener.containerRetired(
          container.getId().toString(), "its command has an unknown form");
    }
  }

  private void launchAgain(HeldContainer held, TaskAttemptId attempt)
      throws IllegalAccessException {
    if (held.life.launching(attempt.toString())) {
      pool.launcher.rename(held.container.getId(), attempt);
      pool.launching(attempt.toString(), held);
      post(new TaskAttemptContainerLaunchedEvent(attempt, shufflePort(held.firstAttempt)));
    }
  }

  private int shufflePort(TaskAttemptId launched) {
    return context
        .getJob(launched.getTaskId().getJobId())
        .getTask(launched.getTaskId())
        .getAttempt(launched)
        .getShufflePort();
  }

  private void post(TaskAttemptEvent event) {
    context.getEventHandler().handle(event);
  }
}
