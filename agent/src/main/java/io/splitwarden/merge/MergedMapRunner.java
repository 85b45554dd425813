package io.splitwarden.merge;

import io.splitwarden.site.JobDescriptions;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Objects;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapreduce.Counter;
import org.jspecify.annotations.Nullable;

/** Stands in for a merged job's map runner in the old API, and runs the members. */
public final class MergedMapRunner implements MapRunnable<Object, Object, Object, Object> {
  private @Nullable JobConf task;

  @Override
  public void configure(JobConf task) {
    this.task = task;
  }

  @Override
  public void run(
      RecordReader<Object, Object> input, OutputCollector<Object, Object> output, Reporter reporter)
      throws IOException {
    MergedSplit merged = (MergedSplit) reporter.getInputSplit();
    try {
      new MemberLoop(merged, Objects.requireNonNull(task), new Outer(input, output, reporter))
          .run();
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** The old API has no room for an InterruptedException. */
  static IOException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    IOException failure = new InterruptedIOException("the merged map was interrupted");
    failure.initCause(cause);
    return failure;
  }

  private static final class Outer implements OuterTask {
    private final RecordReader<Object, Object> input;
    private final OutputCollector<Object, Object> output;
    private final Reporter reporter;

    Outer(
        RecordReader<Object, Object> input,
        OutputCollector<Object, Object> output,
        Reporter reporter) {
      this.input = input;
      this.output = output;
      this.reporter = reporter;
    }

    @Override
    public Counter counter(Enum<?> name) {
      return reporter.getCounter(name);
    }

    @Override
    public void publishProgress() throws IOException {
      input.next(input.createKey(), input.createValue());
    }

    @Override
    public boolean canOpenAhead(JobConf stock) {
      Class<?> format = stock.getClass(JobDescriptions.OLD_INPUT_FORMAT, TextInputFormat.class);
      return format == TextInputFormat.class || format == KeyValueTextInputFormat.class;
    }

    @Override
    public MemberTask memberTask(
        Object split, JobConf conf, TaskAttemptID attempt, MemberTally tally) {
      return new OldApiMember(
          conf, new MemberReporter((InputSplit) split, reporter), output, tally);
    }
  }
}
