package io.splitwarden.merge;

import java.io.IOException;
import java.util.function.Predicate;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.StatusReporter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** One member in the new API, built in the order of {@code MapTask.runNewMapper}. */
final class NewApiMember implements MemberTask {
  private final InputSplit split;
  private final JobConf conf;
  private final MapContext<Object, Object, Object, Object> outer;
  private final StatusReporter reporter;
  private final TaskAttemptContext taskContext;
  private final MemberTally tally;
  private final Predicate<Path> isCompressed;
  private @Nullable TalliedReader reader;
  private Mapper<Object, Object, Object, Object>.@Nullable Context mapperContext;

  NewApiMember(
      InputSplit split,
      JobConf conf,
      TaskAttemptID attempt,
      MapContext<Object, Object, Object, Object> outer,
      MemberTally tally,
      Predicate<Path> isCompressed) {
    this.isCompressed = isCompressed;
    this.split = split;
    this.conf = conf;
    this.outer = outer;
    this.tally = tally;
    reporter = new OuterReporter(outer);
    taskContext = new TaskAttemptContextImpl(conf, attempt, reporter);
  }

  @Override
  public void openAhead() throws IOException, InterruptedException {
    TalliedReader opened = open();
    // One line of a small compressed file can be any size.
    if (!isCompressed.test(((FileSplit) split).getPath())) {
      opened.readFirstRecordAhead();
    }
  }

  @Override
  @SuppressWarnings("unchecked")
  public void run() throws IOException, InterruptedException {
    Mapper<Object, Object, Object, Object> mapper;
    try {
      mapper =
          (Mapper<Object, Object, Object, Object>)
              ReflectionUtils.newInstance(taskContext.getMapperClass(), conf);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
    if (reader == null) {
      open();
    }
    mapper.run(mapperContext);
  }

  @SuppressWarnings("unchecked")
  private TalliedReader open() throws IOException, InterruptedException {
    InputFormat<?, ?> format;
    try {
      format = ReflectionUtils.newInstance(taskContext.getInputFormatClass(), conf);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
    TalliedReader opened =
        new TalliedReader(
            (RecordReader<Object, Object>) format.createRecordReader(split, taskContext), tally);
    reader = opened;
    mapperContext =
        new WrappedMapper<Object, Object, Object, Object>()
            .getMapContext(
                new MapContextImpl<>(
                    conf,
                    taskContext.getTaskAttemptID(),
                    opened,
                    new OuterWriter(outer),
                    outer.getOutputCommitter(),
                    reporter,
                    split));
    opened.initialize(split, mapperContext);
    return opened;
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
    }
  }

  private static final class OuterWriter extends RecordWriter<Object, Object> {
    private final MapContext<Object, Object, Object, Object> outer;

    OuterWriter(MapContext<Object, Object, Object, Object> outer) {
      this.outer = outer;
    }

    @Override
    public void write(Object key, Object value) throws IOException, InterruptedException {
      outer.write(key, value);
    }

    @Override
    public void close(TaskAttemptContext context) {}
  }
}
