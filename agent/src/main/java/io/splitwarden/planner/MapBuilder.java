package io.splitwarden.planner;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sums up the members of one map after another, and picks the hosts to ask YARN for. */
final class MapBuilder {
  /** The fewest locations that any supported Hadoop keeps for a split. */
  private static final int MOST_HOSTS = 10;

  /** YARN takes every listed host as equally good, so one far behind the best is left out. */
  private static final double WORTH_ASKING = 0.75;

  private final SplitTable splits;
  private final double[] localBytes;
  private final int[] hostsSeen;
  private int hostsSeenCount;

  MapBuilder(SplitTable splits) {
    this.splits = splits;
    localBytes = new double[splits.hosts.size()];
    hostsSeen = new int[splits.hosts.size()];
  }

  /** Among hosts with equal bytes, {@code home} comes first, which spreads maps over them. */
  PackedMap build(int[] members, int home) {
    PackedMap map = new PackedMap(members);
    for (int split : members) {
      map.bytes = Bytes.add(map.bytes, splits.length(split));
      map.cost += splits.cost(split);
      map.weight += splits.weight(split);
      creditHosts(split);
    }
    for (int i = 0; i < hostsSeenCount; i++) {
      map.localWeight = Math.max(map.localWeight, localBytes[hostsSeen[i]]);
    }
    map.hosts = takeBestHosts(home, map.localWeight);
    return map;
  }

  private void creditHosts(int split) {
    double weight = splits.weight(split);
    for (int replica = splits.firstReplica(split); replica < splits.endReplica(split); replica++) {
      int host = splits.hostOf(replica);
      if (host != Hosts.NOWHERE) {
        if (localBytes[host] == 0) {
          hostsSeen[hostsSeenCount++] = host;
        }
        localBytes[host] += weight;
      }
    }
  }

  private String[] takeBestHosts(int home, double most) {
    List<Integer> hosts = hostsWorthAsking(most);
    hosts.sort(
        Comparator.<Integer>comparingDouble(host -> -localBytes[host])
            .thenComparing(host -> host != home));
    String[] names = new String[Math.min(MOST_HOSTS, hosts.size())];
    for (int i = 0; i < names.length; i++) {
      names[i] = splits.hosts.name(hosts.get(i));
    }
    while (hostsSeenCount > 0) {
      localBytes[hostsSeen[--hostsSeenCount]] = 0;
    }
    return names;
  }

  private List<Integer> hostsWorthAsking(double most) {
    List<Integer> hosts = new ArrayList<>();
    for (int i = 0; i < hostsSeenCount; i++) {
      if (localBytes[hostsSeen[i]] >= most * WORTH_ASKING) {
        hosts.add(hostsSeen[i]);
      }
    }
    return hosts;
  }
}
