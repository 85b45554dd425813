package io.splitwarden.ladder;

import io.splitwarden.policy.Settings;

/** The number and size of maps that rebalance aims at. Costs are bytes, plus a cost per split. */
public final class Sizing {
  private static final double MIB = 1 << 20;

  /** Splits this large on average outweigh a container's start, so their plan is left alone. */
  private static final double WORTHWHILE_SPLIT = 16 * MIB;

  /** A light mapper gets through this much in about the time that a container takes to start. */
  private static final double LEAST_LIGHT_MAP = 32 * MIB;

  /** And through this much while map and then reduce containers are asked for and started. */
  private static final double CONTAINER_PHASES = 96 * MIB;

  /** Larger maps gain nothing more, and make a retry dear. */
  private static final double LARGEST_MAP = 256 * MIB;

  private static final int LEAST_ASSUMED_SLOTS = 16;
  private static final int SPLITS_PER_ASSUMED_SLOT = 200;

  private Sizing() {}

  /** How many map tasks a merge should leave; the job's own count if its plan is good. */
  static int wantedMaps(Settings settings, Situation job) {
    if (settings.targetBytes().isPresent() && job.bytes() > 0) {
      return atMost(job.maps(), job.bytes() / (double) settings.targetBytes().getAsLong());
    }
    double cost = cost(settings, job);
    if (job.cutSplits() == 0 && job.bytes() / (double) job.maps() >= WORTHWHILE_SPLIT) {
      return job.maps();
    }
    if (isFasterInAppMaster(settings, job)) {
      return 1;
    }
    int slots = slots(settings, job);
    double waves = Math.ceil(cost / slots / Math.min(LARGEST_MAP, settings.maxMergedBytes() / 2.0));
    boolean needsEverySlot = !job.light() || job.cutSplits() > 0 || waves > 1;
    return atMost(
        job.maps(),
        needsEverySlot ? slots * Math.max(1, waves) : Math.min(slots, cost / LEAST_LIGHT_MAP));
  }

  /** How many warm containers should share the tasks: more than one wave of them never helps. */
  static int wantedContainers(Settings settings, Situation job) {
    int maps = wantedMaps(settings, job.toBuilder().light(false).fitsAppMaster(false).build());
    boolean keepsCount = maps == job.maps() || settings.targetBytes().isPresent();
    return keepsCount ? maps : Math.min(maps, slots(settings, job));
  }

  /** Whether the job ends sooner alone in its AM than shared among the queue's slots. */
  public static boolean isFasterInAppMaster(Settings settings, Situation job) {
    double savedBySharing = cost(settings, job) * (1 - 1.0 / Math.max(2, slots(settings, job)));
    return job.fitsAppMaster()
        && job.cutSplits() == 0
        && !settings.targetBytes().isPresent()
        && savedBySharing <= CONTAINER_PHASES;
  }

  /** The bytes that each map gets when one wave fills the queue's share. */
  public static long fairBytes(Settings settings, Situation job) {
    return (long) Math.ceil(cost(settings, job) / slots(settings, job));
  }

  /**
   * With no answer from the cluster, assume one that grows with the job, so as not to starve it.
   */
  public static int slots(Settings settings, Situation job) {
    double assumed =
        Math.max(
            cost(settings, job) / (LARGEST_MAP / 2), job.maps() / (double) SPLITS_PER_ASSUMED_SLOT);
    return Math.max(1, job.slots().orElse((int) Math.max(LEAST_ASSUMED_SLOTS, assumed)));
  }

  private static double cost(Settings settings, Situation job) {
    return job.bytes() + job.maps() * (double) settings.splitCostBytes();
  }

  private static int atMost(int maps, double wanted) {
    return (int) Math.min(maps, Math.max(1, Math.ceil(wanted)));
  }
}
