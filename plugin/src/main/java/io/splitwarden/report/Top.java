package io.splitwarden.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Keeps the greatest of the items that it is offered. */
final class Top<T> {
  private final Comparator<T> order;
  private final PriorityQueue<T> kept;

  Top(Comparator<T> order) {
    this.order = order;
    this.kept = new PriorityQueue<>(order);
  }

  void offer(T item) {
    if (kept.size() < Groups.MAX_LISTED) {
      kept.add(item);
    } else if (order.compare(item, kept.element()) > 0) {
      kept.remove();
      kept.add(item);
    }
  }

  List<T> greatestFirst() {
    List<T> items = new ArrayList<>(kept);
    items.sort(order.reversed());
    return items;
  }
}
