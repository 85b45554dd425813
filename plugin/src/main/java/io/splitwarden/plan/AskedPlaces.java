package io.splitwarden.plan;

import io.splitwarden.submit.JobPlan;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.util.RackResolver;

/** How many maps would name each host and each rack in their first request, as the AM counts. */
final class AskedPlaces {
  int askedWithHosts;
  final Map<String, Integer> hosts = new TreeMap<>();
  final Map<String, Integer> racks = new TreeMap<>();

  AskedPlaces(Configuration job, JobPlan plan, int maps) {
    Map<String, String> nameOfHost = new HashMap<>();
    Map<String, String> rackOfHost = new HashMap<>();
    for (int map = 0; map < maps; map++) {
      Set<String> named =
          Arrays.stream(plan.hostsOfMap(map))
              .filter(Objects::nonNull)
              .map(host -> nameOfHost.computeIfAbsent(host, AskedPlaces::nameOf))
              .collect(Collectors.toSet());
      askedWithHosts += named.isEmpty() ? 0 : 1;
      named.forEach(host -> hosts.merge(host, 1, Integer::sum));
      named.stream()
          .map(
              host ->
                  rackOfHost.computeIfAbsent(
                      host, unused -> RackResolver.resolve(job, host).getNetworkLocation()))
          .distinct()
          .forEach(rack -> racks.merge(rack, 1, Integer::sum));
    }
  }

  /** The AM asks for an IPv4 address by its name. */
  private static String nameOf(String host) {
    try {
      return host.matches("(\\d{1,3}\\.){3}\\d{1,3}")
          ? InetAddress.getAllByName(host)[0].getHostName()
          : host;
    } catch (UnknownHostException e) {
      return host;
    }
  }
}
