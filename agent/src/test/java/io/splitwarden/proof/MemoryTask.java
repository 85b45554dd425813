package io.splitwarden.proof;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * A map task without a cluster or a disk. Like Hadoop's, it has one partitioner and makes a
 * combiner for each partition. Its keys are text, and its values are counts written as text.
 */
@SuppressWarnings("unchecked")
final class MemoryTask extends RecordWriter<Object, Object> {
  private final JobConf conf;
  private final TaskAttemptID attempt;
  private final TaskAttemptContext context;
  private final Object split;
  private final Object partitioner;
  private final Map<Integer, Map<Text, List<Text>>> partitions = new TreeMap<>();
  private final Status status = new Status();

  MemoryTask(JobConf job, ClassLoader loader, int number, Object split) throws Exception {
    this.split = split;
    attempt = new TaskAttemptID("1", 1, TaskType.MAP, number, 0);
    conf = new JobConf(job);
    conf.setClassLoader(loader);
    conf.set("mapreduce.task.attempt.id", attempt.toString());
    conf.setInt("mapreduce.task.partition", number);
    context = new TaskAttemptContextImpl(conf, attempt);
    Class<?> type =
        conf.getUseNewMapper() ? context.getPartitionerClass() : conf.getPartitionerClass();
    partitioner = ReflectionUtils.newInstance(type, conf);
  }

  /** Adds the task's output to the totals for each output file and key. */
  void runInto(Map<String, Map<String, Integer>> files) throws Exception {
    if (conf.getUseNewMapper()) {
      runNewMapper();
    } else {
      org.apache.hadoop.mapred.InputFormat<Object, Object> format = conf.getInputFormat();
      org.apache.hadoop.mapred.MapRunnable<Object, Object, Object, Object> runner =
          ReflectionUtils.newInstance(conf.getMapRunnerClass(), conf);
      try (var reader = format.getRecordReader((InputSplit) split, conf, status)) {
        runner.run(reader, this::write, status);
      }
    }
    for (var partition : partitions.entrySet()) {
      Map<String, Integer> totals =
          files.computeIfAbsent("part-" + partition.getKey(), unused -> new TreeMap<>());
      combine(
          partition.getValue(),
          (key, count) -> totals.merge("" + key, Integer.valueOf("" + count), Integer::sum));
    }
  }

  private void runNewMapper() throws Exception {
    var newSplit = (org.apache.hadoop.mapreduce.InputSplit) split;
    try (var reader =
        (org.apache.hadoop.mapreduce.RecordReader<Object, Object>)
            ReflectionUtils.newInstance(context.getInputFormatClass(), conf)
                .createRecordReader(newSplit, context)) {
      var mapContext =
          new WrappedMapper<Object, Object, Object, Object>()
              .getMapContext(
                  new MapContextImpl<>(conf, attempt, reader, this, null, status, newSplit));
      reader.initialize(newSplit, mapContext);
      ((Mapper<Object, Object, Object, Object>)
              ReflectionUtils.newInstance(context.getMapperClass(), conf))
          .run(mapContext);
    }
  }

  @Override
  public void write(Object key, Object value) {
    partitions
        .computeIfAbsent(partitionOf(key, value), unused -> new TreeMap<>())
        .computeIfAbsent(new Text((Text) key), unused -> new ArrayList<>())
        .add(new Text((Text) value));
  }

  /** With no reducers, each task has an output file of its own. */
  private int partitionOf(Object key, Object value) {
    int reduces = conf.getNumReduceTasks();
    if (reduces == 0) {
      return attempt.getTaskID().getId();
    }
    return conf.getUseNewMapper()
        ? ((org.apache.hadoop.mapreduce.Partitioner<Object, Object>) partitioner)
            .getPartition(key, value, reduces)
        : ((org.apache.hadoop.mapred.Partitioner<Object, Object>) partitioner)
            .getPartition(key, value, reduces);
  }

  @Override
  public void close(TaskAttemptContext unused) {}

  private void combine(Map<Text, List<Text>> groups, OutputCollector<Text, Text> out)
      throws Exception {
    Class<?> type = conf.getUseNewMapper() ? context.getCombinerClass() : conf.getCombinerClass();
    Object combiner = type == null ? null : ReflectionUtils.newInstance(type, conf);
    for (var group : groups.entrySet()) {
      if (combiner == null) {
        for (Text value : group.getValue()) {
          out.collect(group.getKey(), value);
        }
      } else if (conf.getUseNewMapper()) {
        Method reduce = type.getMethod("reduce", Text.class, Iterable.class, Reducer.Context.class);
        reduce.invoke(combiner, group.getKey(), group.getValue(), writingTo(out));
      } else {
        ((org.apache.hadoop.mapred.Reducer<Text, Text, Text, Text>) combiner)
            .reduce(group.getKey(), group.getValue().iterator(), out, status);
      }
    }
  }

  private static Reducer<Text, Text, Text, Text>.Context writingTo(
      OutputCollector<Text, Text> out) {
    return new org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer<Text, Text, Text, Text>()
    .new Context(null) {
      @Override
      public void write(Text key, Text value) throws IOException {
        out.collect(key, value);
      }
    };
  }

  private final class Status extends StatusReporter implements Reporter {
    private final Counters counters = new Counters();

    @Override
    public Counters.Counter getCounter(Enum<?> name) {
      return counters.findCounter(name);
    }

    @Override
    public Counters.Counter getCounter(String group, String name) {
      return counters.findCounter(group, name);
    }

    @Override
    public void incrCounter(Enum<?> name, long amount) {
      getCounter(name).increment(amount);
    }

    @Override
    public void incrCounter(String group, String name, long amount) {
      getCounter(group, name).increment(amount);
    }

    @Override
    public InputSplit getInputSplit() {
      return (InputSplit) split;
    }

    @Override
    public void progress() {}

    @Override
    public float getProgress() {
      return 0;
    }

    @Override
    public void setStatus(String status) {}
  }
}
