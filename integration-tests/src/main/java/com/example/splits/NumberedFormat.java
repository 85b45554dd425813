package com.example.splits;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/** Makes up as many splits, and as odd, as the job's settings ask for. */
public class NumberedFormat extends InputFormat<LongWritable, Text> {
  public static final String COUNT = "numbered.count";
  public static final String PATH_LENGTH = "numbered.path-length";
  public static final String PREFIX = "numbered.prefix";
  public static final String WRITABLE = "numbered.writable";
  public static final String ODD = "numbered.odd";
  public static final String DELAY_MILLIS = "numbered.delay-millis";

  /** What {@code io.serializations} must be for splits that are not Writable. */
  public static final String SERIALIZATIONS =
      "org.apache.hadoop.io.serializer.WritableSerialization,"
          + "org.apache.hadoop.io.serializer.JavaSerialization";

  /** Printed on each call of getSplits. */
  public static final String CALLED = "getSplits was called";

  private static final long[] ODD_LENGTHS = {0, -1, Long.MAX_VALUE, Long.MAX_VALUE - 1, 7};
  private static final String[][] ODD_HOSTS = {
    null, {}, {null}, {"a", "a"}, {"localhost"}, {"b", null}
  };

  @Override
  public List<InputSplit> getSplits(JobContext context) throws InterruptedException {
    Configuration conf = context.getConfiguration();
    System.out.println(CALLED);
    Thread.sleep(conf.getLong(DELAY_MILLIS, 0));
    String folder = String.join("", Collections.nCopies(conf.getInt(PATH_LENGTH, 1), "p"));
    List<InputSplit> splits = new ArrayList<>();
    for (int number = 0; number < conf.getInt(COUNT, 0); number++) {
      NumberedSplit split =
          conf.getBoolean(WRITABLE, true) ? new NumberedSplit.Configured() : new NumberedSplit();
      split.number = number;
      split.path = number + folder;
      if (conf.getBoolean(ODD, false)) {
        split.length = ODD_LENGTHS[number % ODD_LENGTHS.length];
        split.hosts = ODD_HOSTS[number % ODD_HOSTS.length];
      }
      splits.add(split);
    }
    return splits;
  }

  @Override
  public RecordReader<LongWritable, Text> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    return new NumberedReader();
  }
}
