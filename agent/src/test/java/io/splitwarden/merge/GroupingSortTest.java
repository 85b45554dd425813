package io.splitwarden.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;
import org.apache.hadoop.util.QuickSort;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs in Hadoop's real sort buffer, of 1 MiB so that spills wrap around its end. */
class GroupingSortTest {
  private static final AtomicLong COMPARISONS = new AtomicLong();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 1", "40, 3", "90000, 1", "90000, 700", "90000, 9000", "90000, 9000000"})
  void aJobWritesWhatItDoesWithHadoopsSort(int records, int keys) throws Exception {
    writeInput(records, keys);

    assertThat(run(GroupingSort.class)).isEqualTo(run(QuickSort.class));
  }

  @Test
  void keysThatRepeatAreComparedFarLessOften() throws Exception {
    writeInput(90_000, 100);

    assertThat(comparisons(GroupingSort.class)).isLessThan(comparisons(QuickSort.class) / 2);
  }

  @Test
  void aSpillThatWouldNeedTooMuchMemoryGetsHadoopsSort() throws Exception {
    writeInput(10_000, 100);

    assertThat(comparisons(ShortOfMemory.class)).isEqualTo(comparisons(QuickSort.class));
  }

  @Test
  void anUnknownBufferIsSortedAllTheSame() {
    List<Integer> numbers = new ArrayList<>(List.of(9, 3, 1, 3, 2, 0));

    new GroupingSort()
        .sort(
            new IndexedSortable() {
              @Override
              public int compare(int i, int j) {
                return numbers.get(i).compareTo(numbers.get(j));
              }

              @Override
              public void swap(int i, int j) {
                Collections.swap(numbers, i, j);
              }
            },
            1,
            5);

    assertThat(numbers).containsExactly(9, 1, 2, 3, 3, 0);
  }

  private void writeInput(int records, int keys) throws IOException {
    Files.write(
        folder.resolve("in"),
        new Random(records + keys).ints(records, 0, keys).mapToObj(key -> "é" + key).toList());
  }

  private long comparisons(Class<? extends IndexedSorter> sorter) throws Exception {
    COMPARISONS.set(0);
    run(sorter);
    return COMPARISONS.get();
  }

  /** The lines of each output file. */
  private Map<String, List<String>> run(Class<? extends IndexedSorter> sorter) throws Exception {
    Configuration conf = new Configuration();
    conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
    conf.setClass("map.sort.class", sorter, IndexedSorter.class);
    conf.setInt(MRJobConfig.IO_SORT_MB, 1);
    conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 10);
    Path out = folder.resolve(sorter.getSimpleName());
    Job job = Job.getInstance(conf);
    job.setMapperClass(LineOffsets.class);
    job.setPartitionerClass(ByValue.class);
    job.setSortComparatorClass(Descending.class);
    job.setCombinerClass(LongSumReducer.class);
    job.setReducerClass(LongSumReducer.class);
    job.setNumReduceTasks(2);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(folder.resolve("in").toUri()));
    FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(out.toUri()));
    assertThat(job.waitForCompletion(false)).isTrue();
    Map<String, List<String>> files = new TreeMap<>();
    for (String name : List.of("part-r-00000", "part-r-00001")) {
      files.put(name, Files.readAllLines(out.resolve(name)));
    }
    assertThat(files.get("part-r-00000")).isNotEmpty();
    return files;
  }

  static final class LineOffsets extends Mapper<LongWritable, Text, Text, LongWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(line, offset);
    }
  }

  /** Sends one key to both partitions. */
  static final class ByValue extends Partitioner<Text, LongWritable> {
    @Override
    public int getPartition(Text key, LongWritable value, int partitions) {
      return (int) (value.get() / 7 % partitions);
    }
  }

  static final class Descending extends Text.Comparator {
    @Override
    public int compare(byte[] a, int aAt, int aLength, byte[] b, int bAt, int bLength) {
      COMPARISONS.incrementAndGet();
      return -Integer.signum(super.compare(a, aAt, aLength, b, bAt, bLength));
    }
  }

  static final class ShortOfMemory implements IndexedSorter {
    @Override
    public void sort(IndexedSortable records, int from, int to) {
      sort(records, from, to, () -> {});
    }

    @Override
    public void sort(IndexedSortable records, int from, int to, Progressable progress) {
      new GroupingSort(41_000).sort(records, from, to, progress);
    }
  }
}
