package io.splitwarden.planner;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The sizes and locality of a plan's maps. The size figures leave out maps of unknown length. */
public final class Spread {
  private final int maps;
  private final int unknownLengths;
  private final long bytes;
  private final long minBytes;
  private final long medianBytes;
  private final long p95Bytes;
  private final long maxBytes;
  private final int hosts;
  private final double nodeLocalShare;
  private final int[] mapsByLog2 = new int[Long.SIZE - 1];

  private Spread(long[] lengths, int hosts, double nodeLocalShare) {
    this.hosts = hosts;
    this.nodeLocalShare = nodeLocalShare;
    Arrays.sort(lengths);
    long total = 0;
    int unknown = 0;
    for (long length : lengths) {
      if (length > 0) {
        total = Bytes.add(total, length);
        mapsByLog2[Long.SIZE - 1 - Long.numberOfLeadingZeros(length)]++;
      } else {
        unknown++;
      }
    }
    maps = lengths.length;
    unknownLengths = unknown;
    bytes = total;
    minBytes = percentile(lengths, unknown, 0);
    medianBytes = percentile(lengths, unknown, 50);
    p95Bytes = percentile(lengths, unknown, 95);
    maxBytes = percentile(lengths, unknown, 100);
  }

  /** The plan with one map for each split. */
  public static Spread of(SplitSource source) {
    return of(new SplitTable(source, 0));
  }

  /** The plan with one map for each split. */
  public static Spread of(SplitTable splits) {
    long[] lengths = new long[splits.size()];
    double local = 0;
    double all = 0;
    for (int split = 0; split < lengths.length; split++) {
      lengths[split] = splits.length(split);
      double weight = (double) Math.max(1, lengths[split]);
      all += weight;
      local += splits.hostOf(splits.firstReplica(split)) == Hosts.NOWHERE ? 0 : weight;
    }
    return new Spread(lengths, splits.hosts.size() - 1, all == 0 ? 0 : local / all);
  }

  /** The plan with the packing's maps. */
  public static Spread of(Packing packing) {
    long[] lengths = new long[packing.maps()];
    Hosts hosts = new Hosts();
    for (int map = 0; map < lengths.length; map++) {
      lengths[map] = packing.bytes(map);
      for (String name : packing.hosts(map)) {
        hosts.idOf(name);
      }
    }
    return new Spread(lengths, hosts.size() - 1, packing.nodeLocalShare());
  }

  /** The nearest-rank percentile of {@code sorted} from index {@code from} on. */
  private static long percentile(long[] sorted, int from, int percent) {
    long count = (long) sorted.length - from;
    return count == 0 ? 0 : sorted[from + (int) Math.max(0, (count * percent + 99) / 100 - 1)];
  }

  public int maps() {
    return maps;
  }

  public int unknownLengths() {
    return unknownLengths;
  }

  /** All known bytes, or the largest long if there are more. */
  public long bytes() {
    return bytes;
  }

  public long minBytes() {
    return minBytes;
  }

  public long medianBytes() {
    return medianBytes;
  }

  public long p95Bytes() {
    return p95Bytes;
  }

  public long maxBytes() {
    return maxBytes;
  }

  /** How many different hosts the maps ask for. */
  public int hosts() {
    return hosts;
  }

  /** The part of the bytes, from 0 to 1, read locally if each map runs on its first host. */
  public double nodeLocalShare() {
    return nodeLocalShare;
  }

  /** The size classes that hold a map, smallest first. */
  public List<SizeClass> histogram() {
    List<SizeClass> classes = new ArrayList<>();
    for (int log2 = 0; log2 < mapsByLog2.length; log2++) {
      if (mapsByLog2[log2] > 0) {
        classes.add(new SizeClass(1L << log2, mapsByLog2[log2]));
      }
    }
    return classes;
  }

  /** The maps of at least {@code fromBytes}, a power of two, and less than twice that. */
  public static final class SizeClass {
    private final long fromBytes;
    private final int maps;

    SizeClass(long fromBytes, int maps) {
      this.fromBytes = fromBytes;
      this.maps = maps;
    }

    public long fromBytes() {
      return fromBytes;
    }

    public int maps() {
      return maps;
    }
  }
}
