package io.splitwarden.plan;

import io.splitwarden.audit.PlanShape;
import io.splitwarden.command.Table;
import io.splitwarden.text.Sizes;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** The maps before and after the policy, side by side. */
final class ShapeText {
  private static final int LONGEST_BAR = 20;

  private final PlanShape before;
  private final PlanShape after;

  ShapeText(PlanShape before, PlanShape after) {
    this.before = before;
    this.after = after;
  }

  void print(PrintWriter out) {
    Table table = new Table("", ">Before", ">After");
    row(table, "Maps", shape -> shape.maps);
    row(table, "Smallest", shape -> Sizes.format(shape.minBytes));
    row(table, "Median", shape -> Sizes.format(shape.medianBytes));
    row(table, "95th percentile", shape -> Sizes.format(shape.p95Bytes));
    row(table, "Largest", shape -> Sizes.format(shape.maxBytes));
    row(table, "Hosts", shape -> shape.hosts);
    row(table, "Node-local bytes", ShapeText::locality);
    table.print(out);
    if (before.maps > 0) {
      out.println();
      histogram().print(out);
    }
  }

  private void row(Table table, String name, Function<PlanShape, Object> figure) {
    table.row(name, figure.apply(before), figure.apply(after));
  }

  private static String locality(PlanShape shape) {
    return shape.hosts == 0
        ? "no hosts"
        : String.format(Locale.ROOT, "%.1f%%", 100 * shape.nodeLocalShare);
  }

  private Table histogram() {
    Map<Long, Integer> was = bySize(before);
    Map<Long, Integer> is = bySize(after);
    Table table = new Table("Size", ">Before", "", ">After", "");
    Set<Long> sizes = new TreeSet<>(was.keySet());
    sizes.addAll(is.keySet());
    for (long from : sizes) {
      int mapsBefore = was.getOrDefault(from, 0);
      int mapsAfter = is.getOrDefault(from, 0);
      String size = from == 0 ? "empty or unknown" : "from " + Sizes.format(from);
      table.row(size, mapsBefore, bar(mapsBefore, before), mapsAfter, bar(mapsAfter, after));
    }
    return table;
  }

  private static Map<Long, Integer> bySize(PlanShape shape) {
    Map<Long, Integer> maps = new TreeMap<>();
    shape.histogram.forEach(each -> maps.put(each.fromBytes, each.maps));
    if (shape.unknownLengths > 0) {
      maps.put(0L, shape.unknownLengths);
    }
    return maps;
  }

  private static String bar(int maps, PlanShape of) {
    int length = (int) Math.ceil((double) LONGEST_BAR * maps / Math.max(1, of.maps));
    return String.join("", Collections.nCopies(length, "#"));
  }
}
