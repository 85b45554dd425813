package io.splitwarden.planner;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cleaned copy of the splits in flat arrays: about 24 bytes a split, and no object for any. */
public final class SplitTable {
  private static final int SPLITS_IN_A_BATCH = 256;
  private static final int USUAL_REPLICAS = 3;

  final Hosts hosts = new Hosts();
  private final long[] lengths;
  private final int[] firstReplica;
  private final double openCost;
  private final double assumedLength;
  private int[] replicaHosts;

  /** For each host, one more than the last split seen on it, which finds repeats in one step. */
  private int[] lastSeen = new int[64];

  /**
   * Copies the splits.
   *
   * @param splitCostBytes what opening a split costs, as the bytes that could be read in that time
   */
  public SplitTable(SplitSource source, long splitCostBytes) {
    if (splitCostBytes < 0) {
      throw new IllegalArgumentException("a split cannot cost " + splitCostBytes + " bytes");
    }
    int size = source.size();
    lengths = new long[size];
    firstReplica = new int[size + 1];
    replicaHosts = new int[Math.multiplyExact(size, USUAL_REPLICAS)];
    openCost = (double) splitCostBytes;
    double knownBytes = 0;
    int known = 0;
    for (int split = 0; split < size; split++) {
      long length = Math.max(0, source.length(split));
      lengths[split] = length;
      knownBytes += (double) length;
      known += Long.signum(length);
    }
    assumedLength = known == 0 ? 1 : knownBytes / known;
    for (int from = 0; from < size; from += SPLITS_IN_A_BATCH) {
      addBatch(source, from, Math.min(size, from + SPLITS_IN_A_BATCH));
    }
  }

  /**
   * Sorted splits lie all over the heap. The short first loop lets the processor fetch many at
   * once, where the second would wait for each in turn.
   */
  private void addBatch(SplitSource source, int from, int to) {
    int room = firstReplica[from];
    for (int split = from; split < to; split++) {
      String[] names = source.hosts(split);
      room += names == null ? 1 : Math.max(1, names.length);
    }
    if (room > replicaHosts.length) {
      replicaHosts = Arrays.copyOf(replicaHosts, room + room / 2);
    }
    for (int split = from; split < to; split++) {
      addReplicas(split, source.hosts(split));
    }
  }

  private void addReplicas(int split, String @Nullable [] names) {
    int end = firstReplica[split];
    if (names != null) {
      for (String name : names) {
        int host = hosts.idOf(name);
        if (host != Hosts.NOWHERE && isFirstMention(host, split)) {
          replicaHosts[end++] = host;
        }
      }
    }
    if (end == firstReplica[split]) {
      replicaHosts[end++] = Hosts.NOWHERE;
    }
    firstReplica[split + 1] = end;
  }

  private boolean isFirstMention(int host, int split) {
    if (host == lastSeen.length) {
      lastSeen = Arrays.copyOf(lastSeen, 2 * host);
    }
    boolean first = lastSeen[host] != split + 1;
    lastSeen[host] = split + 1;
    return first;
  }

  /** The hosts that hold any split. */
  public List<String> hostNames() {
    return hosts.names();
  }

  int size() {
    return lengths.length;
  }

  /** The split's bytes, or zero if they are unknown. */
  long length(int split) {
    return lengths[split];
  }

  /** The split's bytes, taking one of unknown length to be as long as the average known one. */
  double weight(int split) {
    long length = lengths[split];
    return length > 0 ? (double) length : assumedLength;
  }

  /** The work of opening and reading the split. A double, so that no sum of costs can wrap. */
  double cost(int split) {
    return weight(split) + openCost;
  }

  /** Every split has at least one replica: on {@link Hosts#NOWHERE} if it named no host. */
  int firstReplica(int split) {
    return firstReplica[split];
  }

  int endReplica(int split) {
    return firstReplica[split + 1];
  }

  int hostOf(int replica) {
    return replicaHosts[replica];
  }
}
