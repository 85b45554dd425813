package io.splitwarden.ledger;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts where maps were asked for and where they ran. */
final class LocalityTally {
  private static final int NAMES_KEPT = 50;

  private final Map<String, Integer> hosts = new HashMap<>();
  private final Map<String, Integer> racks = new HashMap<>();
  private final Map<Placement, Long> launches = new EnumMap<>(Placement.class);
  private long askedWithHosts;

  void asked(List<String> onHosts, List<String> onRacks) {
    askedWithHosts += onHosts.isEmpty() ? 0 : 1;
    onHosts.forEach(host -> hosts.merge(host, 1, Integer::sum));
    onRacks.forEach(rack -> racks.merge(rack, 1, Integer::sum));
  }

  void launched(Placement placement) {
    launches.merge(placement, 1L, Long::sum);
  }

  MapLocality describe() {
    MapLocality locality = new MapLocality();
    locality.askedWithHosts = askedWithHosts;
    locality.hostCount = hosts.size();
    locality.rackCount = racks.size();
    copyCommonest(hosts, locality.hosts);
    copyCommonest(racks, locality.racks);
    locality.nodeLocal = launches.getOrDefault(Placement.NODE_LOCAL, 0L);
    locality.rackLocal = launches.getOrDefault(Placement.RACK_LOCAL, 0L);
    locality.offRack = launches.getOrDefault(Placement.OFF_RACK, 0L);
    return locality;
  }

  private static void copyCommonest(Map<String, Integer> from, Map<String, Integer> to) {
    from.entrySet().stream()
        .sorted(
            Map.Entry.<String, Integer>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(NAMES_KEPT)
        .forEachOrdered(entry -> to.put(entry.getKey(), entry.getValue()));
  }
}
