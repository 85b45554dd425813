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
import org.apache.hadoop.mapreduce.Reducer;

/** Its reducer writes the number of maps beside each word. */
public class ReducerReadsMapCount implements JobCase {
  public static class NewReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void reduce(Text word, Iterable<LongWritable> counts, Context context)
        throws IOException, InterruptedException {
      context.write(
          word, new LongWritable(context.getConfiguration().getInt("mapreduce.job.maps", 0)));
    }
  }

  public static class OldReducer extends MapReduceBase
      implements org.apache.hadoop.mapred.Reducer<Text, LongWritable, Text, LongWritable> {
    private int maps;

    @Override
    public void configure(JobConf job) {
      maps = job.getNumMapTasks();
    }

    @Override
    public void reduce(
        Text word,
        Iterator<LongWritable> counts,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(word, new LongWritable(maps));
    }
  }

  @Override
  public void newApi(Job job) {
    job.setReducerClass(NewReducer.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setReducerClass(OldReducer.class);
  }
}
