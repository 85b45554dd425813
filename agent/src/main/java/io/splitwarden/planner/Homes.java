package io.splitwarden.planner;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Gives each bin a home: bins are shared among racks, then hosts, by the work that they hold. */
final class Homes {
  private final int[] rackOfHost;
  private final int[] hostOfBin;
  private final int racks;

  Homes(SplitTable splits, int bins, double fairLoad, UnaryOperator<String> rackNames) {
    rackOfHost = new int[splits.hosts.size()];
    // Rack 0 holds only the host that stands for no host.
    Map<String, Integer> rackIds = new HashMap<>();
    for (int host = Hosts.NOWHERE + 1; host < rackOfHost.length; host++) {
      String rack = rackNames.apply(splits.hosts.name(host));
      rackOfHost[host] = rackIds.computeIfAbsent(rack, unused -> rackIds.size() + 1);
    }
    racks = rackIds.size() + 1;
    hostOfBin = new int[bins];
    share(workByHost(splits, fairLoad));
  }

  private static double[] workByHost(SplitTable splits, double fairLoad) {
    double[] work = new double[splits.hosts.size()];
    for (int split = 0; split < splits.size(); split++) {
      int first = splits.firstReplica(split);
      int end = splits.endReplica(split);
      // However large, a split fills only one bin.
      double part = Math.min(splits.cost(split), fairLoad) / (end - first);
      for (int replica = first; replica < end; replica++) {
        work[splits.hostOf(replica)] += part;
      }
    }
    return work;
  }

  private void share(double[] workByHost) {
    double[] workByRack = new double[racks];
    for (int host = 0; host < workByHost.length; host++) {
      workByRack[rackOfHost[host]] += workByHost[host];
    }
    int[] binsByRack = apportion(hostOfBin.length, workByRack);
    Groups hostsByRack = new Groups(rackOfHost.length, racks, host -> rackOfHost[host]);
    int bin = 0;
    for (int rack = 0; rack < racks; rack++) {
      int[] hosts = hostsByRack.members(rack);
      double[] work = Arrays.stream(hosts).mapToDouble(host -> workByHost[host]).toArray();
      int[] binsByHost = apportion(binsByRack[rack], work);
      for (int i = 0; i < hosts.length; i++) {
        Arrays.fill(hostOfBin, bin, bin + binsByHost[i], hosts[i]);
        bin += binsByHost[i];
      }
    }
  }

  /** Shares out whole seats in proportion to the weights, by largest remainder. */
  private static int[] apportion(int seats, double[] weights) {
    int[] shares = new int[weights.length];
    if (seats == 0) {
      return shares;
    }
    double seatsPerWeight = seats / Arrays.stream(weights).sum();
    Arrays.setAll(shares, i -> (int) (weights[i] * seatsPerWeight));
    IntStream.range(0, weights.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> shares[i] - weights[i] * seatsPerWeight))
        .limit(seats - Arrays.stream(shares).sum())
        .forEachOrdered(i -> shares[i]++);
    return shares;
  }

  int bins() {
    return hostOfBin.length;
  }

  int hostOfBin(int bin) {
    return hostOfBin[bin];
  }

  int rackOfHost(int host) {
    return rackOfHost[host];
  }

  Groups binsByHost() {
    return new Groups(bins(), rackOfHost.length, this::hostOfBin);
  }

  Groups binsByRack() {
    return new Groups(bins(), racks, bin -> rackOfHost[hostOfBin[bin]]);
  }
}
