package io.splitwarden.bench;

import com.example.bench.CountWords;
import com.example.reuse.GaugedWords;
import com.example.reuse.GaugedWords.Gauge;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.Workspace;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.TaskReport;
import org.apache.hadoop.mapreduce.TaskType;

/**
 * What a tiny task costs in a warm container, and whether that or the JVM's memory grows, as the
 * job's history tells it. The cost is all the time that a container spends, hand-over included.
 */
final class WarmTasks {
  private static final int PARTS = 5;
  private static final int LINES_PER_FILE = 100;
  private static final double MEGABYTE = 1 << 20;

  private final Arena arena;
  private final int tasks;

  WarmTasks(Arena arena, int tasks) {
    this.arena = arena;
    this.tasks = Math.max(2 * PARTS, arena.options.scaled(tasks));
  }

  /** Runs the job once for each number of reduces. */
  void run(int... reduceCounts) throws Exception {
    Workspace workspace = arena.workspace("warm-tasks");
    Path input = workspace.writeFiles("in", tasks, file -> SampleText.lines(file, LINES_PER_FILE));
    for (int reduces : reduceCounts) {
      Client client = Contestant.REUSE.equip(workspace.client(), 0, arena.options);
      arena
          .customized(client)
          .define(MRJobConfig.MAP_CLASS_ATTR, GaugedWords.class.getName())
          .define(MRJobConfig.NUM_REDUCES, reduces);
      ClientRun run = client.run(CountWords.class, input, workspace.path("out-" + reduces));
      print(run.succeeded(), reduces);
      Arena.clear(workspace.cluster());
    }
  }

  private void print(ClientRun run, int reduces) throws Exception {
    List<TaskReport> maps =
        Arrays.stream(run.job().handle().getTaskReports(TaskType.MAP))
            .sorted(Comparator.comparingLong(TaskReport::getFinishTime))
            .toList();
    long warmContainers =
        run.job().containerLogs("stdout").values().stream()
            .filter(log -> log.contains("===== attempt_"))
            .count();
    long atOnce = Math.min(warmContainers, arena.options.cap());
    String title =
        MarkdownTable.format(
            "%,d tiny maps and %d reduces in %d warm containers: %.1f s",
            tasks, reduces, warmContainers, run.elapsed().toMillis() / 1000.0);
    MarkdownTable table =
        new MarkdownTable(
            title,
            "Maps",
            "ms a task",
            "CPU ms a task",
            "Resident MB",
            "Heap MB",
            "Least heap in use",
            "Least metaspace",
            "Most metaspace",
            "Compiled code",
            "Threads");
    for (int part = 0; part < PARTS; part++) {
      int from = tasks * part / PARTS;
      int to = tasks * (part + 1) / PARTS;
      addRow(
          table, MarkdownTable.format("%,d to %,d", from + 1, to), maps.subList(from, to), atOnce);
    }
    addRow(table, "all", maps, atOnce);
    table.print();
  }

  private static void addRow(
      MarkdownTable table, String label, List<TaskReport> maps, long atOnce) {
    long millis = maps.get(maps.size() - 1).getFinishTime() - maps.get(0).getFinishTime();
    table.row(
        label,
        (double) millis * atOnce / (maps.size() - 1),
        values(maps, TaskCounter.CPU_MILLISECONDS).getAverage(),
        values(maps, TaskCounter.PHYSICAL_MEMORY_BYTES).getAverage() / MEGABYTE,
        values(maps, TaskCounter.COMMITTED_HEAP_BYTES).getAverage() / MEGABYTE,
        values(maps, Gauge.HEAP_IN_USE).getMin() / MEGABYTE,
        values(maps, Gauge.METASPACE).getMin() / MEGABYTE,
        values(maps, Gauge.METASPACE).getMax() / MEGABYTE,
        values(maps, Gauge.COMPILED_CODE).getAverage() / MEGABYTE,
        values(maps, Gauge.THREADS).getMax());
  }

  private static LongSummaryStatistics values(List<TaskReport> maps, Enum<?> counter) {
    return maps.stream()
        .mapToLong(map -> map.getTaskCounters().findCounter(counter).getValue())
        .summaryStatistics();
  }
}
