package io.splitwarden.reuse;

import io.splitwarden.worker.Members;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.mapreduce.v2.app.rm.RMContainerAllocator;
import org.apache.hadoop.mapreduce.v2.app.rm.RMContainerRequestor;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.api.records.ContainerState;
import org.apache.hadoop.yarn.api.records.ContainerStatus;
import org.apache.hadoop.yarn.api.records.Priority;

/**
 * Does to Hadoop's allocator what a heartbeat would: reports a container finished, then grants it
 * again. Hadoop picks the most local map and keeps its own books, and the ResourceManager hears
 * nothing. Every call but the constructor belongs inside {@link #exclusively}.
 */
final class StockAllocator {
  static final Priority RETRY = Priority.newInstance(5);
  static final Priority MAP = Priority.newInstance(20);

  private final RMContainerAllocator allocator;
  private final Object scheduled;
  private final Map<?, ?> waitingMaps;
  private final List<?> waitingRetries;
  private final Map<?, ?> attemptsByContainer;
  private final Parts parts = new Parts();

  StockAllocator(RMContainerAllocator allocator) throws ReflectiveOperationException {
    this.allocator = allocator;
    scheduled = parts.scheduled.get(allocator);
    waitingMaps = (Map<?, ?>) parts.waitingMaps.get(scheduled);
    waitingRetries = (List<?>) parts.waitingRetries.get(scheduled);
    attemptsByContainer = (Map<?, ?>) parts.attemptsByContainer.get(parts.assigned.get(allocator));
  }

  /** Throws if this Hadoop's allocator lacks a part. */
  static void check() throws ReflectiveOperationException {
    Parts unused = new Parts();
  }

  /** Runs between heartbeats, so that none sees a container finished and not yet granted again. */
  void exclusively(Runnable action) {
    synchronized (allocator) {
      action.run();
    }
  }

  Optional<String> obstacle(Container container) {
    if (waitingMaps.isEmpty() || !attemptsByContainer.containsKey(container.getId())) {
      return Optional.of("no map is waiting");
    }
    return (Boolean) call(parts.isBlacklisted, allocator, container.getNodeId().getHost())
        ? Optional.of("its node is blacklisted")
        : Optional.empty();
  }

  /** A retry goes first, as it does on stock Hadoop. */
  Optional<Attempt> reassign(Container held) {
    boolean retryWaits = waitingRetries.stream().anyMatch(waitingMaps::containsKey);
    Container offer =
        Container.newInstance(
            held.getId(),
            held.getNodeId(),
            held.getNodeHttpAddress(),
            held.getResource(),
            retryWaits ? RETRY : MAP,
            held.getContainerToken());
    call(
        parts.finish,
        allocator,
        ContainerStatus.newInstance(
            held.getId(), ContainerState.COMPLETE, "", ContainerExitStatus.SUCCESS));
    call(parts.assign, scheduled, new ArrayList<>(Collections.singleton(offer)));
    return Optional.ofNullable(attemptsByContainer.get(held.getId()))
        .map(next -> new Attempt(next.toString(), retryWaits));
  }

  int waitingMaps() {
    return waitingMaps.size();
  }

  void askForReduces() {
    allocator.scheduleAllReduces();
  }

  private static Object call(Method method, Object target, Object argument) {
    try {
      return Members.call(method, target, argument);
    } catch (Exception e) {
      throw new IllegalStateException("Hadoop's allocator failed in " + method.getName(), e);
    }
  }

  private static final class Parts {
    final Field scheduled = Members.field(RMContainerAllocator.class, "scheduledRequests");
    final Field assigned = Members.field(RMContainerAllocator.class, "assignedRequests");
    final Field waitingMaps = Members.field(scheduled.getType(), "maps");
    final Field waitingRetries = Members.field(scheduled.getType(), "earlierFailedMaps");
    final Field attemptsByContainer = Members.field(assigned.getType(), "containerToAttemptMap");
    final Method finish = Members.method(RMContainerAllocator.class, "processFinishedContainer", 1);
    final Method assign = Members.method(scheduled.getType(), "assign", 1);
    final Method isBlacklisted = Members.method(RMContainerRequestor.class, "isNodeBlacklisted", 1);

    Parts() throws ReflectiveOperationException {}
  }
}
