package io.splitwarden.splits;

import io.splitwarden.planner.SplitSource;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** A job's splits, of either API, in task order. Each is asked for its length and hosts once. */
public final class JobSplits implements SplitSource {
  private final Object[] splits;
  private final boolean newApi;
  private final long[] lengths;
  private final String[] @Nullable [] hosts;
  private final Set<Class<?>> classes = new LinkedHashSet<>();

  private JobSplits(Object[] splits, boolean newApi) throws IOException {
    this.splits = splits;
    this.newApi = newApi;
    lengths = new long[splits.length];
    hosts = new String[splits.length][];
    Class<?> previous = null;
    for (int i = 0; i < splits.length; i++) {
      read(i);
      if (splits[i].getClass() != previous) {
        previous = splits[i].getClass();
        classes.add(previous);
      }
    }
  }

  /** Wraps splits that are in task order already. */
  public static JobSplits of(Object[] splits, boolean newApi) throws IOException {
    return new JobSplits(splits, newApi);
  }

  /** Puts splits in Hadoop's task order: largest first, equals as they came. */
  public static JobSplits sorted(List<?> splits, boolean newApi) throws IOException {
    JobSplits unsorted = new JobSplits(splits.toArray(), newApi);
    Integer[] order = new Integer[unsorted.size()];
    Arrays.setAll(order, i -> i);
    Arrays.sort(order, Comparator.<Integer>comparingLong(unsorted::length).reversed());
    return new JobSplits(Arrays.stream(order).map(unsorted::get).toArray(), newApi);
  }

  /** Calls the job's getSplits as a submit does. The job's choice of API must be set already. */
  public static JobSplits generate(Job job)
      throws IOException, InterruptedException, ClassNotFoundException {
    JobConf conf = (JobConf) job.getConfiguration();
    if (conf.getUseNewMapper()) {
      return sorted(
          ReflectionUtils.newInstance(job.getInputFormatClass(), conf).getSplits(job), true);
    }
    return sorted(
        Arrays.asList(conf.getInputFormat().getSplits(conf, conf.getNumMapTasks())), false);
  }

  private void read(int i) throws IOException {
    if (!newApi) {
      org.apache.hadoop.mapred.InputSplit split = (org.apache.hadoop.mapred.InputSplit) splits[i];
      lengths[i] = split.getLength();
      hosts[i] = split.getLocations();
      return;
    }
    try {
      lengths[i] = ((InputSplit) splits[i]).getLength();
      hosts[i] = ((InputSplit) splits[i]).getLocations();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while reading split " + i);
    }
  }

  @Override
  public int size() {
    return splits.length;
  }

  @Override
  public long length(int split) {
    return lengths[split];
  }

  @Override
  public String @Nullable [] hosts(int split) {
    return hosts[split];
  }

  /** The input format's own object. */
  public Object get(int split) {
    return splits[split];
  }

  /** Null unless the split is a FileSplit. */
  public @Nullable FileRange file(int split) {
    return FileRange.of(splits[split]);
  }

  public boolean newApi() {
    return newApi;
  }

  /** The distinct classes of the splits. */
  public Set<Class<?>> classes() {
    return Collections.unmodifiableSet(classes);
  }

  /** The splits in an array of the type that Hadoop's split writer takes for their API. */
  public Object[] toArray() {
    return newApi
        ? Arrays.copyOf(splits, splits.length, InputSplit[].class)
        : Arrays.copyOf(splits, splits.length, org.apache.hadoop.mapred.InputSplit[].class);
  }
}
