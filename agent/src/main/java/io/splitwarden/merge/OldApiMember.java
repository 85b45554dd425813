package io.splitwarden.merge;

import java.io.IOException;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** One member in the old API, built in the order of {@code MapTask.runOldMapper}. */
final class OldApiMember implements MemberTask {
  private final JobConf conf;
  private final Reporter reporter;
  private final OutputCollector<Object, Object> output;
  private final MemberTally tally;
  private @Nullable RecordReader<Object, Object> reader;

  OldApiMember(
      JobConf conf, Reporter reporter, OutputCollector<Object, Object> output, MemberTally tally) {
    this.conf = conf;
    this.reporter = reporter;
    this.output = output;
    this.tally = tally;
  }

  @Override
  public void openAhead() throws IOException {
    reader = open();
  }

  @Override
  @SuppressWarnings("unchecked")
  public void run() throws IOException {
    if (reader == null) {
      reader = open();
    }
    MapRunnable<Object, Object, Object, Object> runner =
        ReflectionUtils.newInstance(conf.getMapRunnerClass(), conf);
    runner.run(new Tallied(reader, tally), output, reporter);
  }

  @SuppressWarnings("unchecked")
  private RecordReader<Object, Object> open() throws IOException {
    InputSplit split = reporter.getInputSplit();
    if (split instanceof FileSplit) {
      FileSplit file = (FileSplit) split;
      conf.set(MRJobConfig.MAP_INPUT_FILE, file.getPath().toString());
      conf.setLong(MRJobConfig.MAP_INPUT_START, file.getStart());
      // Despite its name, Hadoop's constant is the key of the length.
      conf.setLong(MRJobConfig.MAP_INPUT_PATH, file.getLength());
    }
    InputFormat<Object, Object> format = conf.getInputFormat();
    return format.getRecordReader(split, conf, reporter);
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
    }
  }

  /** The member's own reader, with its records counted. */
  private static final class Tallied implements RecordReader<Object, Object> {
    private final RecordReader<Object, Object> real;
    private final MemberTally tally;

    Tallied(RecordReader<Object, Object> real, MemberTally tally) {
      this.real = real;
      this.tally = tally;
    }

    @Override
    public boolean next(Object key, Object value) throws IOException {
      try {
        return tally.afterRead(real.next(key, value), real.getProgress());
      } catch (InterruptedException e) {
        throw MergedMapRunner.interrupted(e);
      }
    }

    @Override
    public Object createKey() {
      return real.createKey();
    }

    @Override
    public Object createValue() {
      return real.createValue();
    }

    @Override
    public long getPos() throws IOException {
      return real.getPos();
    }

    @Override
    public float getProgress() throws IOException {
      return real.getProgress();
    }

    @Override
    public void close() throws IOException {
      real.close();
    }
  }
}
