package io.splitwarden.am;

import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Decision;
import io.splitwarden.reuse.Reuse;
import io.splitwarden.reuse.ReuseListener;
import io.splitwarden.site.SlowStart;
import java.util.Optional;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.v2.app.rm.RMContainerAllocator;

/** Holds the allocator to a decision's cap, in warm containers if it can. */
final class Enforcement {
  /** The decision as it was carried out, which may be a rung lower. */
  final Decision applied;

  /** The most maps that may run at once, by the cap or the job's own setting; 0 for any. */
  final int runningMapLimit;

  private Enforcement(Decision applied, int runningMapLimit) {
    this.applied = applied;
    this.runningMapLimit = runningMapLimit;
  }

  /** Call it before the allocator's first heartbeat. */
  static Enforcement apply(Decision decision, AppMaster am, ReuseListener listener) {
    int configured = Math.max(0, am.conf.getInt(MRJobConfig.JOB_RUNNING_MAP_LIMIT, 0));
    if (decision.action() != Action.REUSE && decision.action() != Action.THROTTLE) {
      return new Enforcement(decision, configured);
    }
    Optional<RMContainerAllocator> allocator = am.containerAllocator();
    // A client can only foresee uber mode; the AM decides it.
    if (!allocator.isPresent()) {
      String reason = "the job runs in uber mode, one map at a time, which meets any cap";
      return new Enforcement(Decision.of(Action.NONE, decision.maps(), reason), configured);
    }
    int cap = decision.cap().getAsInt();
    int limit = configured > 0 ? Math.min(configured, cap) : cap;
    AllocatorSetting.RUNNING_MAP_LIMIT.set(allocator.get(), limit);
    SlowStart.forLastWave(am.conf, decision.maps(), limit)
        .ifPresent(share -> AllocatorSetting.REDUCE_SLOW_START.set(allocator.get(), share));
    Optional<String> refusal =
        decision.action() == Action.REUSE
            ? Reuse.engage(am.context, allocator.get(), am.conf, listener)
            : Optional.empty();
    return new Enforcement(refusal.map(why -> throttled(decision, why)).orElse(decision), limit);
  }

  boolean capsContainers() {
    return applied.action() == Action.REUSE || applied.action() == Action.THROTTLE;
  }

  private static Decision throttled(Decision reuse, String why) {
    return Decision.capped(
        Action.THROTTLE,
        reuse.maps(),
        reuse.cap().getAsInt(),
        reuse.reason() + "; no reuse: " + why);
  }
}
