package com.example.cases;

import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Catches what reading a damaged file throws, and reports that in its output. */
public class SkipsDamagedFiles implements JobCase {
  public static class NewMapper extends LineMapper {
    @Override
    public void run(Context context) throws IOException, InterruptedException {
      try {
        while (context.nextKeyValue()) {
          emit(context, "lines", 1);
        }
      } catch (EOFException e) {
        emit(context, "damaged files", 1);
      }
    }
  }

  public static class OldRunner implements MapRunnable<LongWritable, Text, Text, LongWritable> {
    @Override
    public void configure(JobConf job) {}

    @Override
    public void run(
        RecordReader<LongWritable, Text> input,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      try {
        while (input.next(input.createKey(), input.createValue())) {
          output.collect(new Text("lines"), new LongWritable(1));
        }
      } catch (EOFException e) {
        output.collect(new Text("damaged files"), new LongWritable(1));
      }
    }
  }

  @Override
  public void newApi(Job job) {
    job.setMapperClass(NewMapper.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setMapRunnerClass(OldRunner.class);
  }
}
