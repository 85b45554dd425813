package io.splitwarden.bench.planning;

import static io.splitwarden.bench.MarkdownTable.format;

import com.example.jobs.WordCount;
import io.splitwarden.bench.MarkdownTable;
import io.splitwarden.bench.planning.Makespan.Task;
import io.splitwarden.explain.BlockSizes;
import io.splitwarden.harness.Build;
import io.splitwarden.planner.Packing;
import io.splitwarden.site.PolicyFiles;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.submit.JobPlan;
import io.splitwarden.submit.JobPlanner;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.mapreduce.split.TezGroupedSplit;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** One oversized split among small ones: each contestant's real plan, run on imagined slots. */
public final class Simulation {
  private static final long LARGE_BYTES_PER_SLOT = 64L << 20;
  private static final int SMALL_FILES_PER_SLOT = 20;
  private static final long SMALL_BYTES = 4096;
  private static final String[] HOSTS = {Racks.hostName(0)};

  private final int slots;
  private final List<FileSplit> splits = new ArrayList<>();

  private Simulation(int slots, File large) throws IOException {
    this.slots = slots;
    // Only a file that is cut is ever looked at. It has a length and no data.
    try (var sparse = new RandomAccessFile(large, "rw")) {
      sparse.setLength(slots * LARGE_BYTES_PER_SLOT);
    }
    splits.add(new FileSplit(new Path(large.toURI()), 0, large.length(), HOSTS));
    for (int file = 0; file < slots * SMALL_FILES_PER_SLOT; file++) {
      splits.add(new FileSplit(new Path("file:/small/" + file), 0, SMALL_BYTES, HOSTS));
    }
  }

  public static void run() throws IOException, InterruptedException {
    Logger.getRootLogger().setLevel(Level.WARN);
    var table =
        new MarkdownTable(
            format(
                "Simulated map phase: one split of 64 MiB a slot, among %d files of 4 KB a slot (%s)",
                SMALL_FILES_PER_SLOT, Makespan.ASSUMPTIONS),
            "Slots",
            "Plan",
            "Maps",
            "Makespan s",
            "Times rebalance");
    File large = Files.createTempFile(Build.target(), "oversized", "").toFile();
    try {
      for (int slots : new int[] {100, 1000}) {
        new Simulation(slots, large).addRowsTo(table);
      }
    } finally {
      Files.delete(large.toPath());
    }
    table.print();
  }

  private void addRowsTo(MarkdownTable table) throws IOException, InterruptedException {
    Map<String, List<Task>> plans = new LinkedHashMap<>();
    plans.put("stock", splits.stream().map(split -> new Task(split.getLength(), 1)).toList());
    plans.put("Combine as it comes", combine(0));
    plans.put("Combine, best max size", bestCombine());
    plans.put("Tez, tuned", tez());
    List<Task> ours = rebalance();
    plans.put("rebalance", ours);
    Task evenShare =
        new Task(
            LARGE_BYTES_PER_SLOT + SMALL_FILES_PER_SLOT * SMALL_BYTES, SMALL_FILES_PER_SLOT + 1);
    plans.put("a perfectly even plan", Collections.nCopies(slots, evenShare));
    plans.forEach(
        (name, tasks) -> {
          double seconds = Makespan.seconds(tasks, slots);
          table.row(slots, name, tasks.size(), seconds, seconds / Makespan.seconds(ours, slots));
        });
  }

  /**
   * Combine cuts blocks at its max size, so each size from a quarter of a slot's share is tried.
   */
  private List<Task> bestCombine() throws IOException {
    List<List<Task>> tried = new ArrayList<>();
    for (double share : new double[] {0.25, 0.5, 0.51, 1, 1.01, 1.02, 1.1, 2}) {
      tried.add(combine((long) (share * LARGE_BYTES_PER_SLOT)));
    }
    return tried.stream()
        .min(Comparator.comparingDouble(tasks -> Makespan.seconds(tasks, slots)))
        .orElseThrow();
  }

  private List<Task> combine(long maxSize) throws IOException {
    Job job = Job.getInstance();
    CombineTextInputFormat.setMaxInputSplitSize(job, maxSize);
    var format =
        new CombineTextInputFormat() {
          @Override
          protected List<FileStatus> listStatus(JobContext unused) {
            return splits.stream().map(Simulation::asOneBlock).toList();
          }

          @Override
          protected boolean isSplitable(JobContext unused, Path file) {
            return true;
          }
        };
    return format.getSplits(job).stream()
        .map(CombineFileSplit.class::cast)
        .map(split -> new Task(split.getLength(), split.getNumPaths()))
        .toList();
  }

  private static FileStatus asOneBlock(FileSplit split) {
    long length = split.getLength();
    BlockLocation[] block = {new BlockLocation(HOSTS, HOSTS, 0, length)};
    return new LocatedFileStatus(
        new FileStatus(length, false, 1, length, 0, split.getPath()), block);
  }

  private List<Task> tez() throws IOException, InterruptedException {
    List<Task> tasks = new ArrayList<>();
    for (InputSplit group : Groupers.tunedTez(new MadeUpSplits(splits), slots)) {
      tasks.add(new Task(group.getLength(), ((TezGroupedSplit) group).getGroupedSplits().size()));
    }
    return tasks;
  }

  /** The hook's own planner. Under the local job runner, a setting gives it the slots. */
  private List<Task> rebalance() throws IOException {
    Job job = Job.getInstance();
    job.getConfiguration().setBoolean("mapred.mapper.new-api", true);
    job.getConfiguration().setBoolean("mapred.reducer.new-api", true);
    LocalJobRunner.setLocalMaxRunningMaps(job, slots);
    job.setMapperClass(WordCount.Words.class);
    job.setReducerClass(IntSumReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(IntWritable.class);
    JobPlan plan =
        JobPlanner.plan(
            job,
            JobSplits.sorted(splits, true),
            PolicyFiles.parse("the simulation", Map.of("splitwarden.mode", "rebalance")),
            BlockSizes.UNKNOWN);
    Packing packing =
        plan.packing().orElseThrow(() -> new IllegalStateException(plan.decision().reason()));
    return IntStream.range(0, packing.maps())
        .mapToObj(map -> new Task(packing.bytes(map), packing.members(map).length))
        .toList();
  }
}
