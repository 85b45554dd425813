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
  public Heartbeat ask(int priority, String location, int total, long memoryMb, int vcores) {
    if (location.equals("*")) {
      asks.add(new Ask(priority, total, memoryMb, vcores));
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

  public Heartbeat grant(long container, int priority, long memoryMb, int vcores) {
    grants.add(new Grant(container, priority, memoryMb, vcores));
    return this;
  }

  static final class Ask {
    final int priority;
    final int total;
    final long memoryMb;
    final int vcores;

    Ask(int priority, int total, long memoryMb, int vcores) {
      this.priority = priority;
      this.total = total;
      this.memoryMb = memoryMb;
      this.vcores = vcores;
    }
  }

  static final class Grant {
    final long container;
    final int priority;
    final long memoryMb;
    final int vcores;

    Grant(long container, int priority, long memoryMb, int vcores) {
      this.container = container;
      this.priority = priority;
      this.memoryMb = memoryMb;
      this.vcores = vcores;
    }
  }
}
