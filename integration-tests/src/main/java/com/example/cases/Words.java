package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** Word count with a combiner and a counter of its own. */
public class Words implements JobCase {
  private static final LongWritable ONE = new LongWritable(1);

  enum Seen {
    WORDS
  }

  public static class NewMapper extends LineMapper {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (String word : line.toString().split(" ")) {
        context.write(new Text(word), ONE);
        context.getCounter(Seen.WORDS).increment(1);
      }
    }
  }

  public static class OldMapper extends OldLineMapper {
    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      for (String word : line.split(" ")) {
        emit(word, 1);
        reporter.incrCounter(Seen.WORDS, 1);
      }
    }
  }

  @Override
  public void newApi(Job job) {
    job.setCombinerClass(LongSumReducer.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setCombinerClass(org.apache.hadoop.mapred.lib.LongSumReducer.class);
  }
}
