package io.splitwarden.site;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.QueueConfigurations;
import org.apache.hadoop.yarn.api.records.QueueInfo;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A queue's share of the cluster, and how many of one job's maps it can run at once. */
public final class QueueCapacity {
  private static final Logger LOG = LoggerFactory.getLogger(QueueCapacity.class);
  private static final String DEFAULT_PARTITION = "";

  private final List<ContainerSize> nodes;
  private final double share;
  private final SchedulerRules rules;
  private final ContainerSize map;
  private final ContainerSize am;

  QueueCapacity(Configuration job, List<ContainerSize> nodes, double share) {
    this.nodes = nodes;
    this.share = share;
    rules = new SchedulerRules(job);
    map = rules.rounded(ContainerSize.ofMap(job));
    am = rules.rounded(ContainerSize.ofAm(job));
  }

  /** As {@link #require}, but logs the reason and returns nothing where that throws. */
  public static Optional<QueueCapacity> ask(Configuration job, String queue, Duration patience) {
    try {
      return Optional.of(require(job, queue, patience));
    } catch (IOException e) {
      LOG.info("The capacity of queue {} is not known: {}", queue, e.getMessage());
      return Optional.empty();
    }
  }

  /**
   * Asks the ResourceManager, once.
   *
   * @throws IOException if the job does not run on YARN, no answer comes, or the queue is unknown
   */
  public static QueueCapacity require(Configuration job, String queue, Duration patience)
      throws IOException {
    if (!JobDescriptions.runsOnYarn(job)) {
      throw new IOException(MRConfig.FRAMEWORK_NAME + " is not yarn");
    }
    return ImpatientYarn.ask(
        job, patience, yarn -> new QueueCapacity(job, nodesOf(yarn), shareOf(yarn, queue)));
  }

  private static List<ContainerSize> nodesOf(YarnClient yarn) throws IOException, YarnException {
    List<ContainerSize> nodes = new ArrayList<>();
    for (NodeReport node : yarn.getNodeReports(NodeState.RUNNING)) {
      Resource size = node.getCapability();
      nodes.add(ContainerSize.of(size.getMemorySize(), size.getVirtualCores()));
    }
    if (nodes.isEmpty()) {
      throw new IOException("the cluster has no running node");
    }
    return nodes;
  }

  private static double shareOf(YarnClient yarn, String queue) throws IOException, YarnException {
    QueueInfo info = yarn.getQueueInfo(queue);
    if (info == null) {
      throw new IOException("YARN has no queue of that name");
    }
    // The capacity scheduler's plain figure is relative to the parent queue.
    Map<String, QueueConfigurations> partitions = info.getQueueConfigurations();
    QueueConfigurations partition = partitions == null ? null : partitions.get(DEFAULT_PARTITION);
    float share = partition == null ? info.getCapacity() : partition.getAbsoluteCapacity();
    // The fair scheduler gives an idle queue no share yet, though it may take the whole cluster.
    return share > 0 ? Math.min(1, share) : 1;
  }

  public int nodes() {
    return nodes.size();
  }

  /** The queue's part of the cluster, from 0 to 1. It may borrow more while others are idle. */
  public double share() {
    return share;
  }

  public long memoryMb() {
    return Math.round(share * nodes.stream().mapToDouble(ContainerSize::memoryMb).sum());
  }

  public long vcores() {
    return Math.round(share * nodes.stream().mapToDouble(ContainerSize::vcores).sum());
  }

  /** What YARN grants for each of this job's maps. */
  public ContainerSize mapContainer() {
    return map;
  }

  /** How many of this job's maps fit in the queue's share beside its AM; at least one. */
  public int slots() {
    long inShare = rules.fitting(map, besideAm(ContainerSize.of(memoryMb(), vcores())));
    return (int) Math.max(1, Math.min(inShare, clusterSlots()));
  }

  /** How many fit on all nodes beside the AM, which bounds what the queue can borrow. */
  public int clusterSlots() {
    long slots = 0;
    boolean amPlaced = false;
    for (ContainerSize node : nodes) {
      boolean hostsAm = !amPlaced && rules.fitting(am, node) > 0;
      amPlaced |= hostsAm;
      slots += rules.fitting(map, hostsAm ? besideAm(node) : node);
    }
    return (int) Math.max(1, Math.min(Integer.MAX_VALUE, slots));
  }

  private ContainerSize besideAm(ContainerSize room) {
    return ContainerSize.of(room.memoryMb() - am.memoryMb(), room.vcores() - am.vcores());
  }
}
