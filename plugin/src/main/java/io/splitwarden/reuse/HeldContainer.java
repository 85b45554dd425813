package io.splitwarden.reuse;

import io.splitwarden.worker.Answer;
import io.splitwarden.worker.Request;
import java.util.Optional;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapreduce.v2.api.records.TaskAttemptId;
import org.apache.hadoop.yarn.api.records.Container;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One warm container: connects its {@link ContainerLife} to YARN's records and to its JVM. */
final class HeldContainer implements ContainerLife.Errands, ContainerLife.Backlog {
  private static final Logger LOG = LoggerFactory.getLogger(HeldContainer.class);

  final Container container;
  final TaskAttemptId firstAttempt;
  final ContainerLife life;

  private final Pool pool;
  private final long startNanos = System.nanoTime();
  private final TaskCopy task = new TaskCopy();

  HeldContainer(Container container, TaskAttemptId firstAttempt, Pool pool) {
    this.container = container;
    this.firstAttempt = firstAttempt;
    this.pool = pool;
    String id = container.getId().toString();
    life = new ContainerLife(id, attempt(container, firstAttempt), pool.jvms, this, pool.listener);
  }

  static Attempt attempt(Container granted, TaskAttemptId id) {
    return new Attempt(id.toString(), granted.getPriority().equals(StockAllocator.RETRY));
  }

  void serve(TaskCall call, Request request) {
    call.hold();
    life.ask(request, answer -> call.respond(spell(answer, call)));
  }

  /** As {@link ContainerLife#ended}. */
  boolean ended(String reason, boolean outOfMemory) {
    boolean reuseIsToBlame = life.ended(reason, outOfMemory);
    task.clear();
    if (!life.servesAny()) {
      pool.launcher.forget(container.getId());
    }
    return reuseIsToBlame;
  }

  @Override
  public void offerSoon() {
    pool.handOverThread.execute(() -> pool.allocator.exclusively(this::offer));
  }

  @Override
  public void undoSoon(String attempt, String reason) {
    pool.undoSoon(attempt, reason, life::undone);
  }

  @Override
  public Optional<String> obstacle() {
    Optional<String> obstacle = pool.allocator.obstacle(container);
    return !obstacle.isPresent() && System.nanoTime() - startNanos > pool.maxAge.toNanos()
        ? Optional.of("it reached its age limit")
        : obstacle;
  }

  @Override
  public Optional<Attempt> reassign() {
    task.clear();
    Optional<Attempt> next = pool.allocator.reassign(container);
    pool.handedOver();
    return next;
  }

  private void offer() {
    try {
      life.offer(this);
    } catch (RuntimeException e) {
      LOG.error("Cannot hand {} its next task", container.getId(), e);
      life.drain("handing it a task failed: " + e);
      life.offer(this);
    }
  }

  private JvmTask spell(Answer answer, TaskCall call) {
    try {
      return task.spell(answer, call);
    } catch (Exception e) {
      LOG.error("Cannot send {} its task, so its JVM is told to exit", container.getId(), e);
      return new JvmTask(null, true);
    }
  }
}
