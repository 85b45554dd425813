package io.splitwarden.site;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.conf.YarnConfiguration;

/**
 * How YARN's scheduler sizes and fits containers. The ResourceManager does not tell clients, so
 * this comes from the client's copy of the cluster's settings.
 */
public final class SchedulerRules {
  private final Configuration conf;
  private final boolean fair;
  private final boolean countsCores;

  public SchedulerRules(Configuration conf) {
    this.conf = conf;
    fair = conf.get(YarnConfiguration.RM_SCHEDULER, "").contains("FairScheduler");
    countsCores = fair || resourceCalculator(conf).contains("DominantResourceCalculator");
  }

  private static String resourceCalculator(Configuration conf) {
    String key = "yarn.scheduler.capacity.resource-calculator";
    Configuration capacity = new Configuration(false);
    capacity.addResource(YarnConfiguration.CS_CONFIGURATION_FILE);
    return conf.get(key, capacity.get(key, ""));
  }

  /** What YARN grants for a request of this size. */
  public ContainerSize rounded(ContainerSize asked) {
    long leastMb =
        conf.getLong(
            YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_MB,
            YarnConfiguration.DEFAULT_RM_SCHEDULER_MINIMUM_ALLOCATION_MB);
    long leastCores =
        conf.getLong(
            YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_VCORES,
            YarnConfiguration.DEFAULT_RM_SCHEDULER_MINIMUM_ALLOCATION_VCORES);
    long stepMb = fair ? conf.getLong("yarn.scheduler.increment-allocation-mb", 1024) : leastMb;
    long stepCores =
        fair ? conf.getLong("yarn.scheduler.increment-allocation-vcores", 1) : leastCores;
    return ContainerSize.of(
        roundUp(Math.max(asked.memoryMb(), leastMb), stepMb),
        countsCores ? roundUp(Math.max(asked.vcores(), leastCores), stepCores) : 1);
  }

  private static long roundUp(long value, long step) {
    return step < 1 ? value : (value + step - 1) / step * step;
  }

  /** The largest container that YARN grants; a job that asks for more is killed. */
  public long mostMemoryMb() {
    return conf.getLong(
        YarnConfiguration.RM_SCHEDULER_MAXIMUM_ALLOCATION_MB,
        YarnConfiguration.DEFAULT_RM_SCHEDULER_MAXIMUM_ALLOCATION_MB);
  }

  /** How many containers of one size fit in some room. */
  long fitting(ContainerSize container, ContainerSize room) {
    long byMemory = room.memoryMb() / Math.max(1, container.memoryMb());
    long byCores = room.vcores() / Math.max(1, container.vcores());
    return Math.max(0, countsCores ? Math.min(byMemory, byCores) : byMemory);
  }
}
