package io.splitwarden.reuse;

import io.splitwarden.hook.Hooks;
import io.splitwarden.reuse.hook.ReuseHooks;
import io.splitwarden.site.ReuseEligibility;
import io.splitwarden.site.StagedJar;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.launcher.ContainerLauncherEvent;
import org.apache.hadoop.mapreduce.v2.app.rm.RMContainerAllocator;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.jspecify.annotations.Nullable;

/** Turns warm containers on in this AM. Until then, every hook lets Hadoop go its own way. */
public final class Reuse {
  private static volatile @Nullable Reuse engaged;

  private final Pool pool;
  private final LauncherEvents launcherEvents;
  private final Heartbeats heartbeats;

  private Reuse(
      AppContext context, RMContainerAllocator allocator, Configuration job, ReuseListener listener)
      throws ReflectiveOperationException, IOException {
    pool = new Pool(new StockAllocator(allocator), new Undo(context, job), job, listener);
    launcherEvents = new LauncherEvents(context, pool, new WorkerLaunch(StagedJar.forTasks(job)));
    heartbeats = new Heartbeats(pool);
  }

  /** Wraps the AM's link to the ResourceManager; calls pass through until {@link #engage}. */
  public static ApplicationMasterProtocol wrap(ApplicationMasterProtocol scheduler) {
    return new WatchedScheduler(
        scheduler, () -> Optional.ofNullable(engaged).map(on -> on.heartbeats));
  }

  /**
   * Hands each map container one task after another. Call it after registration and before the
   * first ask, with the allocator's limit of running maps set to the cap.
   *
   * @return why the job stays throttled instead; empty if reuse is on
   */
  public static Optional<String> engage(
      AppContext context,
      RMContainerAllocator allocator,
      Configuration job,
      ReuseListener listener) {
    Optional<String> refusal = ReuseEligibility.refusal(job);
    if (refusal.isPresent()) {
      return refusal;
    }
    List<String> problems =
        new ArrayList<>(Hooks.problems(ReuseHooks.all(), Reuse.class.getClassLoader()));
    problems.addAll(InnerParts.problems());
    if (!problems.isEmpty()) {
      return Optional.of(String.join("; ", problems));
    }
    try {
      engaged = new Reuse(context, allocator, job, listener);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of("the jar for warm containers cannot be staged: " + e);
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      return Optional.of(InnerParts.lack(e));
    }
  }

  /** True if Hadoop's launcher must not see the event. */
  public static boolean interceptLauncher(Object launcher, ContainerLauncherEvent event)
      throws IllegalAccessException {
    Reuse on = engaged;
    return on != null && on.launcherEvents.intercept(launcher, event);
  }

  /** True if the JVM gets its answer later, and Hadoop must not give one. */
  public static boolean interceptTaskCall(TaskUmbilicalProtocol listener, Object jvmContext)
      throws Exception {
    Reuse on = engaged;
    return on != null && !TaskCall.isOwn() && on.pool.serve(listener, jvmContext);
  }

  public static void attemptLaunched(Object attemptId) {
    Reuse on = engaged;
    if (on != null) {
      on.pool.launched(attemptId.toString());
    }
  }

  public static void attemptSucceeded(Object attemptId) {
    Reuse on = engaged;
    if (on != null) {
      on.pool.succeeded(attemptId.toString());
    }
  }
}
