package io.splitwarden.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Describes a cluster to start: {@code Cluster.named("bench").nodes(1).slots(3).start()}. */
public final class ClusterSpec {
  final Path folder;
  final Map<String, String> overrides = new LinkedHashMap<>();
  Pace pace = Pace.FAST;
  List<String> hosts = Loopback.NODES;
  int slots = 16;

  ClusterSpec(Path folder) {
    this.folder = folder;
  }

  public ClusterSpec pace(Pace pace) {
    this.pace = pace;
    return this;
  }

  /** Two nodes, or one on {@code localhost}, which also works where 127.0.0.2 does not. */
  public ClusterSpec nodes(int count) {
    hosts =
        switch (count) {
          case 1 -> List.of("localhost");
          case 2 -> Loopback.NODES;
          default -> throw new IllegalArgumentException("1 or 2 nodes, not " + count);
        };
    return this;
  }

  /** How many containers of 1 GiB the whole cluster holds. An AM takes one of them. */
  public ClusterSpec slots(int slots) {
    this.slots = slots;
    return this;
  }

  /** Sets a key for the daemons and in the clients' site files. */
  public ClusterSpec set(String key, String value) {
    overrides.put(key, value);
    return this;
  }

  public Cluster start() throws IOException {
    return new Cluster(this);
  }

  int slotsOn(int node) {
    return slots / hosts.size() + (node < slots % hosts.size() ? 1 : 0);
  }
}
