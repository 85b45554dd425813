package io.splitwarden.audit;

import io.splitwarden.planner.Spread;
import java.util.ArrayList;
import java.util.List;

/** The count, sizes and locality of a plan's maps, as a record holds them. */
public final class PlanShape {
  public int maps;
  public long bytes;
  public long minBytes;
  public long medianBytes;
  public long p95Bytes;
  public long maxBytes;
  public int unknownLengths;
  public int hosts;
  public double nodeLocalShare;
  public List<SizeClass> histogram = new ArrayList<>();

  public static PlanShape of(Spread spread) {
    PlanShape shape = new PlanShape();
    shape.maps = spread.maps();
    shape.bytes = spread.bytes();
    shape.minBytes = spread.minBytes();
    shape.medianBytes = spread.medianBytes();
    shape.p95Bytes = spread.p95Bytes();
    shape.maxBytes = spread.maxBytes();
    shape.unknownLengths = spread.unknownLengths();
    shape.hosts = spread.hosts();
    shape.nodeLocalShare = Math.round(spread.nodeLocalShare() * 10_000) / 10_000.0;
    for (Spread.SizeClass each : spread.histogram()) {
      SizeClass sizeClass = new SizeClass();
      sizeClass.fromBytes = each.fromBytes();
      sizeClass.maps = each.maps();
      shape.histogram.add(sizeClass);
    }
    return shape;
  }

  /** The maps of at least {@code fromBytes} and less than twice that. */
  public static final class SizeClass {
    public long fromBytes;
    public int maps;
  }
}
