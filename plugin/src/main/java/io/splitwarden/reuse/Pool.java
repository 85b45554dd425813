package io.splitwarden.reuse;

import io.splitwarden.site.Background;
import java.io.IOException;
import java.security.PrivilegedAction;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapreduce.v2.api.records.TaskAttemptId;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.Container;
import org.apache.hadoop.yarn.api.records.ContainerId;
import org.jspecify.annotations.Nullable;

/** The job's warm containers, and what they have in common. */
final class Pool {
  /** Shortens the age limit, in seconds, as a system property of the AM. */
  private static final String AGE_PROPERTY = "splitwarden.reuse.max-age";

  private static final long LONGEST_AGE_SECONDS = 300;

  final StockAllocator allocator;
  final StockLauncher launcher = new StockLauncher();
  final ReuseListener listener;
  final JvmChoice jvms = new JvmChoice();
  final Duration maxAge =
      Duration.ofSeconds(
          Math.min(LONGEST_AGE_SECONDS, Long.getLong(AGE_PROPERTY, LONGEST_AGE_SECONDS)));

  /** Waits for the allocator, so that neither an RPC handler nor the dispatcher has to. */
  final Executor handOverThread = Executors.newSingleThreadExecutor(Pool::daemon);

  private final Executor undoThreads = Executors.newCachedThreadPool(Pool::daemon);
  private final Undo undo;
  private final ReduceHeadStart reduces;
  private final UserGroupInformation user;

  /** Ended containers stay: a late event of an early attempt must still be recognized. */
  private final Map<Long, HeldContainer> byNumber = new ConcurrentHashMap<>();

  private final Map<String, HeldContainer> byRunningAttempt = new ConcurrentHashMap<>();
  private volatile @Nullable TaskUmbilicalProtocol stockListener;
  private volatile long firstLaunchNanos;

  Pool(StockAllocator allocator, Undo undo, Configuration job, ReuseListener listener)
      throws ReflectiveOperationException, IOException {
    this.reduces = new ReduceHeadStart(job);
    this.allocator = allocator;
    this.undo = undo;
    this.user = UserGroupInformation.getCurrentUser();
    this.listener = listener;
  }

  HeldContainer hold(Container container, TaskAttemptId firstAttempt) {
    if (byNumber.isEmpty()) {
      firstLaunchNanos = System.nanoTime();
    }
    HeldContainer held = new HeldContainer(container, firstAttempt, this);
    byNumber.put(container.getId().getContainerId(), held);
    return held;
  }

  /** After an AM restart YARN may still report the earlier AM's containers, with equal numbers. */
  Optional<HeldContainer> find(ContainerId id) {
    return Optional.ofNullable(byNumber.get(id.getContainerId()))
        .filter(held -> held.container.getId().equals(id));
  }

  Iterable<HeldContainer> all() {
    return byNumber.values();
  }

  /** False if the JVM is not in a warm container, so that Hadoop is to answer it. */
  boolean serve(TaskUmbilicalProtocol listener, Object jvmContext) throws Exception {
    stockListener = listener;
    TaskCall call = new TaskCall(listener, jvmContext);
    HeldContainer held = byNumber.get(call.containerNumber());
    if (held != null) {
      held.serve(call, call.request());
    }
    return held != null;
  }

  /** Called while the allocator stands still. */
  void handedOver() {
    Duration elapsed = Duration.ofNanos(System.nanoTime() - firstLaunchNanos);
    if (reduces.isDueAfterHandOver(allocator.waitingMaps(), elapsed)) {
      allocator.askForReduces();
    }
  }

  void launching(String attempt, HeldContainer held) {
    byRunningAttempt.put(attempt, held);
  }

  void launched(String attempt) {
    HeldContainer held = byRunningAttempt.get(attempt);
    if (held != null) {
      held.life.launched(attempt);
    }
  }

  void succeeded(String attempt) {
    HeldContainer held = byRunningAttempt.remove(attempt);
    if (held != null) {
      held.life.succeeded(attempt);
    }
  }

  void undoSoon(String attempt, String reason, Consumer<Boolean> then) {
    TaskUmbilicalProtocol known = stockListener;
    PrivilegedAction<Boolean> discard = () -> known != null && undo.discard(attempt, reason, known);
    undoThreads.execute(() -> then.accept(user.doAs(discard)));
  }

  private static Thread daemon(Runnable work) {
    return Background.daemon("splitwarden reuse", work);
  }
}
