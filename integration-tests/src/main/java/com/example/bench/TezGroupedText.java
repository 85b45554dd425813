package com.example.bench;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.split.TezGroupedSplit;
import org.apache.hadoop.mapreduce.split.TezGroupedSplitsInputFormat;
import org.apache.tez.mapreduce.grouper.TezSplitGrouper;

/** Tez's grouper over text files, set up as Tez's own AM would, for plain MapReduce. */
public class TezGroupedText extends TezGroupedSplitsInputFormat<LongWritable, Text> {
  public static final String SLOTS = "bench.tez.slots";
  public static final String SPLIT_COST = "bench.tez.split-cost";

  @Override
  public void setConf(Configuration conf) {
    super.setConf(conf);
    setInputFormat(new TextInputFormat());
    setDesiredNumberOfSplits(
        (int) (conf.getInt(SLOTS, 1) * TezSplitGrouper.TEZ_GROUPING_SPLIT_WAVES_DEFAULT));
    long splitCost = conf.getLong(SPLIT_COST, 0);
    setSplitSizeEstimator(split -> split.getLength() + splitCost);
    // Tez takes "localhost" for an object store, and would drop its minimum group size.
    setSplitLocationProvider(
        split ->
            Arrays.stream(split.getLocations())
                .map(host -> host.replace("localhost", "127.0.0.1"))
                .toArray(String[]::new));
  }

  /** Tez's reader insists on one context, where MapReduce creates and initializes with two. */
  @Override
  public RecordReader<LongWritable, Text> createRecordReader(
      InputSplit split, TaskAttemptContext first) throws IOException {
    return new TezGroupedSplitsRecordReader((TezGroupedSplit) split, first) {
      @Override
      public void initialize(InputSplit same, TaskAttemptContext second)
          throws IOException, InterruptedException {
        super.initialize(same, first);
      }
    };
  }
}
