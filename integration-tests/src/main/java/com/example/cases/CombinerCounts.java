package com.example.cases;

import java.io.IOException;
import java.util.Iterator;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * A combiner that counts its values where it should add them. That is right as long as it sees a
 * record once, as it does in a map with fewer than three spills.
 */
public class CombinerCounts implements JobCase {

  public static class NewCombiner extends Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void reduce(Text word, Iterable<LongWritable> ones, Context context)
        throws IOException, InterruptedException {
      context.write(word, count(ones.iterator()));
    }
  }

  public static class OldCombiner extends MapReduceBase
      implements org.apache.hadoop.mapred.Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    public void reduce(
        Text word,
        Iterator<LongWritable> ones,
        OutputCollector<Text, LongWritable> out,
        Reporter reporter)
        throws IOException {
      out.collect(word, count(ones));
    }
  }

  static LongWritable count(Iterator<LongWritable> values) {
    long count = 0;
    for (; values.hasNext(); values.next()) {
      count++;
    }
    return new LongWritable(count);
  }

  @Override
  public void newApi(Job job) {
    job.setCombinerClass(NewCombiner.class);
    job.getConfiguration().setInt(MRJobConfig.IO_SORT_MB, 1);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setCombinerClass(OldCombiner.class);
    job.setInt(MRJobConfig.IO_SORT_MB, 1);
  }
}
