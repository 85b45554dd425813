package io.splitwarden.submit;

import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.NET_TOPOLOGY_NODE_SWITCH_MAPPING_IMPL_KEY;
import static org.apache.hadoop.fs.CommonConfigurationKeysPublic.NET_TOPOLOGY_SCRIPT_FILE_NAME_KEY;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.net.DNSToSwitchMapping;
import org.apache.hadoop.net.NetworkTopology;
import org.apache.hadoop.net.ScriptBasedMapping;
import org.apache.hadoop.util.ReflectionUtils;
import org.slf4j.LoggerFactory;

/** The rack of each host, by the cluster's topology setting as far as this client has it. */
final class Racks {
  private Racks() {}

  static UnaryOperator<String> of(List<String> hosts, Configuration conf) {
    Map<String, String> racks = new HashMap<>();
    try {
      Class<? extends DNSToSwitchMapping> mapping =
          conf.getClass(
              NET_TOPOLOGY_NODE_SWITCH_MAPPING_IMPL_KEY,
              ScriptBasedMapping.class,
              DNSToSwitchMapping.class);
      // With no script there is one rack, and asking would cost a DNS look-up for each host.
      if (mapping != ScriptBasedMapping.class
          || conf.get(NET_TOPOLOGY_SCRIPT_FILE_NAME_KEY) != null) {

        List<String> found = ReflectionUtils.newInstance(mapping, conf).resolve(hosts);
        for (int i = 0; found != null && i < found.size(); i++) {
          racks.put(hosts.get(i), found.get(i));
        }
      }
    } catch (RuntimeException | LinkageError e) {
      LoggerFactory.getLogger(Racks.class)
          .warn("Splitwarden plans without racks: {}", e.toString());
    }
    return host -> racks.getOrDefault(host, NetworkTopology.DEFAULT_RACK);
  }
}
