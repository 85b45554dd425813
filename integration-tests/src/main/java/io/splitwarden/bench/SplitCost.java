package io.splitwarden.bench;

import com.example.bench.CountWords;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;

/**
 * What opening a split costs in bytes: one merged map reads the same text from few files and many.
 */
final class SplitCost {
  private static final int LINES_IN_A_FILE = 100;

  private final Arena arena;
  private final Workspace workspace;

  SplitCost(Arena arena) throws IOException {
    this.arena = arena;
    workspace = arena.workspace("split-cost");
  }

  void run() throws Exception {
    int files = 2 * arena.options.scaled(2500);
    Path many = workspace.writeFiles("many", files, SplitCost::text);
    Path few =
        workspace.writeFiles(
            "few",
            2,
            half ->
                IntStream.range(half * files / 2, (half + 1) * files / 2)
                    .mapToObj(SplitCost::text)
                    .collect(Collectors.joining()));
    long idle = mapMillis(workspace.writeFiles("least", 2, SplitCost::text));
    long reading = mapMillis(few);
    double millisPerSplit = (mapMillis(many) - reading) / (double) files;
    double bytesPerMilli =
        workspace.fs().getContentSummary(few).getLength() / (double) (reading - idle);
    var table =
        new MarkdownTable(
            "split-cost: word count in one merged map",
            "Files",
            "ms a split",
            "Bytes a ms",
            "Split cost in bytes");
    table.row(
        files,
        millisPerSplit,
        Math.round(bytesPerMilli),
        Math.round(millisPerSplit * bytesPerMilli));
    table.print();
  }

  private static String text(int file) {
    return SampleText.lines(file, LINES_IN_A_FILE);
  }

  private long mapMillis(Path in) throws Exception {
    ClientRun run =
        arena
            .customized(workspace.client().agent().cap(1))
            .run(CountWords.class, in, in.suffix("-out"))
            .succeeded();
    long millis = run.job().counter(JobCounter.MILLIS_MAPS);
    Arena.clear(workspace.cluster());
    return millis;
  }
}
