package io.splitwarden.promise;

import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import io.splitwarden.harness.YarnJob;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.CounterGroup;
import org.apache.hadoop.mapreduce.TaskCounter;

/** What the promise covers: a program's files by name and bytes, and its jobs' record counts. */
public record Outcome(Map<String, String> files, Map<String, Long> counters) {
  private static final List<TaskCounter> RECORD_COUNTS =
      List.of(
          TaskCounter.MAP_INPUT_RECORDS,
          TaskCounter.MAP_OUTPUT_RECORDS,
          TaskCounter.REDUCE_OUTPUT_RECORDS);

  /** The framework's groups, which describe how a job ran. All others are the job's own. */
  private static final String FRAMEWORK_GROUPS =
      "(?i).*(JobCounter|TaskCounter|FileSystemCounter|FormatCounter|Shuffle Errors|splitwarden.*)";

  /** DistCp's and Parquet's own counters of time and speed. */
  private static final Set<String> TIMINGS =
      Set.of("BANDWIDTH_IN_BYTES", "SLEEP_TIME_MS", "timeread");

  static Outcome of(Workspace workspace, ClientRun run, Path out)
      throws IOException, InterruptedException {
    Map<String, Long> counters = new TreeMap<>();
    List<String> jobIds = run.jobIds();
    for (int job = 0; job < jobIds.size(); job++) {
      String prefix = "job " + job + " ";
      promised(workspace.cluster().job(jobIds.get(job)))
          .forEach((name, value) -> counters.put(prefix + name, value));
    }
    return new Outcome(workspace.read(out), counters);
  }

  private static Map<String, Long> promised(YarnJob job) throws IOException, InterruptedException {
    var all = job.counters();
    Map<String, Long> promised = new TreeMap<>();
    RECORD_COUNTS.forEach(key -> promised.put(key.name(), all.findCounter(key).getValue()));
    for (CounterGroup group : all) {
      for (Counter counter : group) {
        if (!group.getName().matches(FRAMEWORK_GROUPS) && !TIMINGS.contains(counter.getName())) {
          promised.put(group.getName() + " " + counter.getName(), counter.getValue());
        }
      }
    }
    return promised;
  }
}
