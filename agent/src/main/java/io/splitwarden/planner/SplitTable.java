package io.splitwarden.planner;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A cleaned copy of the splits in flat arrays: about 24 bytes a split, and no object for any. */
final class SplitTable {
  private static final int USUAL_REPLICAS = 3;

  final Hosts hosts = new Hosts();
  private final long[] lengths;
  private final int[] firstReplica;
  private final double openCost;
  private final double assumedLength;
  private int[] replicaHosts;

  /** For each host, one more than the last split seen on it, which finds repeats in one step. */
  private int[] lastSeen = new int[64];

  SplitTable(SplitSource source, long splitCostBytes) {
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
      addReplicas(split, source.hosts(split));
    }
    assumedLength = known == 0 ? 1 : knownBytes / known;
  }

  private void addReplicas(int split, String @Nullable [] names) {
    int end = firstReplica[split];
    if (names != null) {
      for (String name : names) {
        int host = hosts.idOf(name);
        if (host != Hosts.NOWHERE && isFirstMention(host, split)) {
          append(end++, host);
        }
      }
    }
    if (end == firstReplica[split]) {
      append(end++, Hosts.NOWHERE);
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

  private void append(int replica, int host) {
    if (replica == replicaHosts.length) {
      replicaHosts = Arrays.copyOf(replicaHosts, replica + replica / 2 + 1);
    }
    replicaHosts[replica] = host;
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
