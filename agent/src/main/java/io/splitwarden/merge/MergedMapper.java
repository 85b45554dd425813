package io.splitwarden.merge;

import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobConfigurable;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.jspecify.annotations.Nullable;

/** Stands in for a merged job's mapper in the new API, and runs the members. */
public final class MergedMapper extends Mapper<Object, Object, Object, Object> {
  @Override
  public void run(Context context) throws IOException, InterruptedException {
    MergedSplit merged = (MergedSplit) context.getInputSplit();
    new MemberLoop(merged, context.getConfiguration(), new Outer(context)).run();
  }

  private static final class Outer implements OuterTask {
    private final Mapper<Object, Object, Object, Object>.Context context;
    private @Nullable CompressionCodecFactory codecs;

    Outer(Mapper<Object, Object, Object, Object>.Context context) {
      this.context = context;
    }

    @Override
    public Counter counter(Enum<?> name) {
      return context.getCounter(name);
    }

    @Override
    public void publishProgress() throws IOException, InterruptedException {
      context.nextKeyValue();
    }

    @Override
    public boolean canOpenAhead(JobConf stock) {
      Class<?> format = stock.getClass(MRJobConfig.INPUT_FORMAT_CLASS_ATTR, TextInputFormat.class);
      Class<?> mapper = stock.getClass(MRJobConfig.MAP_CLASS_ATTR, Mapper.class);
      // Such a mapper gets the configuration before the reader does, and may change it.
      boolean configuredFirst =
          Configurable.class.isAssignableFrom(mapper)
              || JobConfigurable.class.isAssignableFrom(mapper);
      return !configuredFirst
          && (format == TextInputFormat.class || format == KeyValueTextInputFormat.class);
    }

    @Override
    public MemberTask memberTask(
        Object split, JobConf conf, TaskAttemptID attempt, MemberTally tally) {
      return new NewApiMember(
          (InputSplit) split, conf, attempt, context, tally, this::isCompressed);
    }

    /** Only text formats ask, and others must not fail for a codec that they never load. */
    private synchronized boolean isCompressed(Path file) {
      if (codecs == null) {
        codecs = new CompressionCodecFactory(context.getConfiguration());
      }
      return codecs.getCodec(file) != null;
    }
  }
}
