package io.splitwarden.bench.planning;

import java.util.List;
import org.apache.hadoop.net.CachedDNSToSwitchMapping;
import org.apache.hadoop.net.TableMapping;

/**
 * Made-up hosts, 40 to a rack. Hadoop looks up the names of any mapping but a cached one in DNS.
 */
public final class Racks extends CachedDNSToSwitchMapping {
  public Racks() {
    super(new TableMapping());
  }

  static String hostName(int host) {
    return "node" + host + ".rack" + host / 40;
  }

  static String rackOf(String host) {
    return "/" + host.substring(host.indexOf('.') + 1);
  }

  @Override
  public List<String> resolve(List<String> hosts) {
    return hosts.stream().map(Racks::rackOf).toList();
  }
}
