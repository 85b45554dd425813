package io.splitwarden.bench.planning;

import static io.splitwarden.bench.MarkdownTable.format;

import com.sun.management.ThreadMXBean;
import io.splitwarden.bench.MarkdownTable;
import io.splitwarden.bench.Samples;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** The planner against Tez's grouper, with no cluster: time, memory and the quality of the plan. */
public final class PlannerBench {
  private static final int CAP = 2000;
  private static final int[] COUNTS = {100_000, 1_000_000};
  private static final int SPLITS_TO_WARM_UP = 2_000_000;
  private static final int RUNS = 5;
  private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private PlannerBench() {}

  public static void speed() throws Exception {
    Logger.getRootLogger().setLevel(Level.WARN);
    var table =
        new MarkdownTable(
            format("Planning on 1,000 hosts into %,d maps, medians of %d runs", CAP, RUNS),
            "Splits",
            "Sizes",
            "Splitwarden ms",
            "Tuned Tez ms",
            "Times faster",
            "Splitwarden MB allocated",
            "Tez MB allocated");
    for (int count : COUNTS) {
      for (Sizing sizing : Sizing.values()) {
        MadeUpSplits splits = MadeUpSplits.of(count, sizing, Layout.THOUSAND_HOSTS);
        Meter ours = new Meter();
        Meter tez = new Meter();
        int warmUps = sizing == Sizing.TINY ? SPLITS_TO_WARM_UP / count : 1;
        for (int run = -warmUps; run < RUNS; run++) {
          ours.run(run >= 0, () -> Groupers.ours(splits, CAP));
          tez.run(run >= 0, () -> Groupers.tunedTez(splits, CAP));
        }
        double ourMillis = ours.millis.median();
        double tezMillis = tez.millis.median();
        table.row(
            count,
            label(sizing),
            ourMillis,
            tezMillis,
            tezMillis / ourMillis,
            ours.megabytes.median(),
            tez.megabytes.median());
      }
    }
    table.print();
  }

  public static void quality() throws IOException, InterruptedException {
    Logger.getRootLogger().setLevel(Level.WARN);
    var table =
        new MarkdownTable(
            format("Plans for a cap of %,d: Splitwarden / tuned Tez", CAP),
            "Splits",
            "Sizes",
            "Layout",
            "Maps",
            "Costliest map over the lower bound",
            "Bytes node-local, %");
    for (int count : COUNTS) {
      for (Sizing sizing : Sizing.values()) {
        for (Layout layout : Layout.values()) {
          MadeUpSplits splits = MadeUpSplits.of(count, sizing, layout);
          var ours = PlanQuality.of(splits, Groupers.groupsOf(Groupers.ours(splits, CAP)), CAP);
          var tez = PlanQuality.of(splits, Groupers.groupsOf(Groupers.tunedTez(splits, CAP)), CAP);
          table.row(
              count,
              label(sizing),
              label(layout),
              format("%,d / %,d", ours.maps(), tez.maps()),
              format("%.3f / %.3f", ours.imbalance(), tez.imbalance()),
              layout == Layout.NO_HOSTS
                  ? "-"
                  : format("%.1f / %.1f", 100 * ours.nodeLocal(), 100 * tez.nodeLocal()));
        }
      }
    }
    table.print();
  }

  private static String label(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** Allocation bounds the memory in use from above, and needs no guess at the collector. */
  private static final class Meter {
    final Samples millis = new Samples();
    final Samples megabytes = new Samples();

    void run(boolean counts, Callable<?> work) throws Exception {
      long bytesBefore = THREAD.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      work.call();
      if (counts) {
        millis.add((double) (System.nanoTime() - start) / 1e6);
        megabytes.add((double) (THREAD.getCurrentThreadAllocatedBytes() - bytesBefore) / 1e6);
      }
    }
  }
}
