package io.splitwarden.ledger;

import java.util.ArrayList;
import java.util.List;

/** One exchange between the AM and the ResourceManager. Containers go by their number. */
public final class Heartbeat {
  final List<Ask> asks = new ArrayList<>();
  final List<Long> releases = new ArrayList<>();
  final List<Long> completions = new ArrayList<>();
  final List<Grant> grants = new ArrayList<>();

  /**
   * Adds one line of the ask. A task is asked for on each of its hosts, on their racks and at
   * {@code *}, so only the last of these counts containers.
   */
  public Heartbeat ask(int priority, String location, int total, ContainerSize size) {
    if (location.equals("*")) {
      asks.add(new Ask(priority, total, size));
    }
    return this;
  }

  public Heartbeat release(long container) {
    releases.add(container);
    return this;
  }

  public Heartbeat completed(long container) {
    completions.add(container);
    return this;
  }

  public Heartbeat grant(long container, int priority, ContainerSize size) {
    grants.add(new Grant(container, priority, size));
    return this;
  }

  static final class Ask {
    final int priority;
    final int total;
    final ContainerSize size;

    Ask(int priority, int total, ContainerSize size) {
      this.priority = priority;
      this.total = total;
      this.size = size;
    }
  }

  static final class Grant {
    final long container;
    final int priority;
    final ContainerSize size;

    Grant(long container, int priority, ContainerSize size) {
      this.container = container;
      this.priority = priority;
      this.size = size;
    }
  }
}
