package com.example.cases;

import java.io.IOException;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.chain.ChainMapper;

/** {@code ChainMapper}: drops the header, then turns the lines to upper case. */
public class Chained implements JobCase {
  public static class NewUpperCase extends Mapper<Text, LongWritable, Text, LongWritable> {
    @Override
    protected void map(Text line, LongWritable count, Context context)
        throws IOException, InterruptedException {
      context.write(upperCase(line), count);
    }
  }

  public static class OldUpperCase extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<Text, LongWritable, Text, LongWritable> {
    @Override
    public void map(
        Text line,
        LongWritable count,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(upperCase(line), count);
    }
  }

  private static Text upperCase(Text line) {
    return new Text(line.toString().toUpperCase(Locale.ROOT));
  }

  @Override
  public void newApi(Job job) throws IOException {
    Class<Text> text = Text.class;
    Class<LongWritable> count = LongWritable.class;
    ChainMapper.addMapper(
        job, SkipsHeader.NewMapper.class, count, text, text, count, new Configuration(false));
    ChainMapper.addMapper(
        job, NewUpperCase.class, text, count, text, count, new Configuration(false));
  }

  @Override
  public void oldApi(JobConf job) {
    Class<Text> text = Text.class;
    Class<LongWritable> count = LongWritable.class;
    org.apache.hadoop.mapred.lib.ChainMapper.addMapper(
        job, SkipsHeader.OldMapper.class, count, text, text, count, true, new JobConf(false));
    org.apache.hadoop.mapred.lib.ChainMapper.addMapper(
        job, OldUpperCase.class, text, count, text, count, true, new JobConf(false));
  }
}
