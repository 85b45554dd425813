package io.splitwarden.bench.growth;

import static io.splitwarden.bench.MarkdownTable.format;

import io.splitwarden.bench.MarkdownTable;
import io.splitwarden.harness.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** Time and memory at a usual size, and at five and ten times that, under one limit on the heap. */
public final class Growth {
  private static final List<Integer> MULTIPLES = List.of(1, 5, 10);

  private final IntUnaryOperator scaled;
  private final MarkdownTable table =
      new MarkdownTable(
          "growth: at 1, 5 and 10 times the usual size, one run each",
          "What grows",
          "Measured",
          "Usual size",
          "-Xmx in MB",
          "Seconds",
          "Peak MB after a collection");

  /** Does the work at one size in a new JVM, and throws unless all of it was done. */
  private interface Work {
    Cost at(int size, int heapMb) throws Exception;
  }

  public Growth(IntUnaryOperator scaled) {
    this.scaled = scaled;
  }

  /** Only the last row needs a workspace on YARN, so no daemon disturbs the others. */
  public void run(Callable<Workspace> onYarn) throws Exception {
    measure("Splits in a plan", "a capped submit", 100_000, 1024, Submits::ofSplits);
    measure("Pieces of a cut plan", "a rebalanced submit", 100_000, 512, Submits::ofPieces);
    measure("Classes that the proof reads", "a capped submit", 150, 256, Submits::ofClasses);
    measure("Rules in a policy", "a capped submit", 100, 128, Submits::ofRules);
    measure("Audit records, not compacted", "`report`", 20_000, 256, Reports::ofRecords);
    measure(
        "Bytes in each of " + Reports.LARGE_RECORDS + " records",
        "`report`",
        100_000,
        512,
        Reports::ofLargeRecords);
    MergedMap map = new MergedMap(onYarn.call());
    measure("Members of one merged map", "that map on YARN", 5_000, 64, map::ofMembers);
    table.print();
  }

  private void measure(String what, String how, int usual, int heapMb, Work work) throws Exception {
    int size = scaled.applyAsInt(usual);
    List<Cost> costs = new ArrayList<>();
    for (int multiple : MULTIPLES) {
      Cost cost = work.at(size * multiple, heapMb);
      System.err.println(format("growth, %s, %,d: %.1f s", what, size * multiple, cost.seconds()));
      costs.add(cost);
    }
    table.row(
        what,
        how,
        size,
        heapMb,
        costs.stream()
            .map(cost -> format("%.1f", cost.seconds()))
            .collect(Collectors.joining(" / ")),
        costs.stream()
            .map(cost -> format("%,d", cost.peakMb()))
            .collect(Collectors.joining(" / ")));
  }
}
