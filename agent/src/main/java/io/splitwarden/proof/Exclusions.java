package io.splitwarden.proof;

import static io.splitwarden.proof.code.Unproven.quote;

import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.trust.TaskKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;

/** What a job's configuration alone says against merging it. */
final class Exclusions {
  private static final String HADOOP = "org/apache/hadoop/";

  /** The start of a class's name, and why no job that uses such a class is ever merged. */
  private static final String[][] BARRED = {
    {HADOOP + "mapred/pipes/", "Pipes hands each task's split to a C++ program"},
    {
      HADOOP + "tools/mapred/lib/DynamicInputFormat",
      "DistCp's dynamic strategy assigns its chunks to task ids"
    },
    {HADOOP + "hive/", "Hive keeps a task's plan in statics and names its files by task id"},
    {"org/apache/pig/", "Pig keeps a task's context in statics and combines its splits itself"},
    {"org/apache/giraph/", "Giraph needs all its maps to run at once"},
  };

  /** The same for jobs that are merged only if their owner vouches for them. */
  private static final String[][] UNPROVABLE = {
    {HADOOP + "streaming/", "a streaming job runs a program that the proof cannot read"},
    {HADOOP + "tools/", "DistCp and Hadoop's other tools write files from their maps"},
    {HADOOP + "mapreduce/lib/map/MultithreadedMapper", "MultithreadedMapper starts threads"},
    {HADOOP + "mapred/lib/MultithreadedMapRunner", "MultithreadedMapRunner starts threads"},
    {
      HADOOP + "mapreduce/lib/input/NLineInputFormat",
      "NLineInputFormat makes each split a unit of work"
    },
    {HADOOP + "mapred/lib/NLineInputFormat", "NLineInputFormat makes each split a unit of work"},
  };

  /** A key that has an effect when above zero, and that effect. */
  private static final String[][] PER_TASK = {
    {
      "mapreduce.map.failures.maxpercent",
      "lets maps fail, and a merged map would lose all its splits"
    },
    {
      "mapreduce.task.local-fs.write-limit.bytes",
      "limits each task, and would cover a whole merged map"
    },
    {
      "mapreduce.job.local-fs.single-disk-limit.bytes",
      "limits each task, and would cover a whole merged map"
    },
  };

  private static final String CODECS = "org.apache.hadoop.io.compress. com.hadoop.compression.lzo.";

  /** A key that names classes which all members share, and the starts of the trusted names. */
  private static final String[][] PLUGINS = {
    {
      "mapreduce.job.map.output.collector.class", "org.apache.hadoop.mapred.MapTask$MapOutputBuffer"
    },
    {"map.sort.class", "org.apache.hadoop.util."},
    {"mapred.output.committer.class", "org.apache.hadoop.mapred.FileOutputCommitter"},
    {"mapreduce.outputcommitter.factory.class", "org.apache.hadoop."},
    {"mapreduce.outputcommitter.named.classname", "org.apache.hadoop."},
    {"io.serializations", "org.apache.hadoop.io.serializer."},
    {"io.compression.codecs", CODECS},
    {"mapreduce.map.output.compress.codec", CODECS},
    {"mapreduce.output.fileoutputformat.compress.codec", CODECS},
  };

  private Exclusions() {}

  /** What forbids merging even if the job's owner vouches for it. */
  static Optional<String> bar(JobConf job, JobParts parts) {
    if (job.getLong("mapreduce.map.skip.maxrecords", 0) > 0) {
      return Optional.of("`mapreduce.map.skip.maxrecords` skips records by their place in a task");
    }
    return firstMatch(BARRED, parts);
  }

  static void check(JobConf job, JobParts parts) {
    Optional<String> reason = bar(job, parts);
    reason = reason.isPresent() ? reason : firstMatch(UNPROVABLE, parts);
    if (reason.isPresent()) {
      throw new Unproven(reason.get());
    }
    for (String[] limit : PER_TASK) {
      if (job.getLong(limit[0], 0) > 0) {
        throw new Unproven("`" + limit[0] + "` " + limit[1]);
      }
    }
    if (!job.getTrimmed("mapreduce.multipleoutputs", "").isEmpty()
        || !job.getTrimmed("mo.namedOutputs", "").isEmpty()) {
      throw new Unproven("the job uses `MultipleOutputs`, which names its files by task id");
    }
    for (String[] plugin : PLUGINS) {
      for (String name : job.getTrimmedStrings(plugin[0])) {
        checkPlugin(name, plugin[1], "`" + plugin[0] + "`");
      }
    }
    checkVariables(job);
  }

  /** Checks the codecs in a service file, which Hadoop loads without being told to. */
  static void checkCodecService(String file) {
    for (String line : file.split("\n", -1)) {
      String name = line.replaceFirst("#.*", "").trim();
      if (!name.isEmpty()) {
        checkPlugin(name, CODECS, "a service file in the job's jars");
      }
    }
  }

  private static void checkPlugin(String name, String trustedStarts, String source) {
    for (String start : trustedStarts.split(" ", -1)) {
      if (name.startsWith(start)) {
        return;
      }
    }
    throw new Unproven(
        source + " names " + quote(name) + ", which all splits of a map would share");
  }

  /** A value such as {@code ${mapreduce.job.maps}} would show the plan under another key. */
  private static void checkVariables(JobConf job) {
    for (Map.Entry<String, String> entry : job) {
      if (TaskKeys.revealedByVariables(entry.getValue()) != null) {
        throw new Unproven(
            "the value of `" + entry.getKey() + "` refers to a key that merging changes");
      }
    }
  }

  private static Optional<String> firstMatch(String[][] table, JobParts parts) {
    List<String> names = new ArrayList<>(parts.inputFormats());
    names.addAll(parts.mappers());
    names.add(parts.mapRunner());
    for (String[] row : table) {
      for (String name : names) {
        if (name.startsWith(row[0])) {
          return Optional.of(row[1]);
        }
      }
    }
    return Optional.empty();
  }
}
