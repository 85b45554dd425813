package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** Counts bad lines by the exception's message, which optimized code may leave out. */
public class ReportsBadLines implements JobCase {
  private static final String OPTIMIZING = "-XX:TieredStopAtLevel=4";

  public static class NewMapper extends LineMapper {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      emit(context, thirdField(line.toString()), 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      emit(thirdField(line), 1);
    }
  }

  static String thirdField(String line) {
    try {
      return line.split(",", -1)[2];
    } catch (RuntimeException e) {
      return "bad: " + e.getMessage();
    }
  }

  @Override
  public void newApi(Job job) {
    job.setMapperClass(NewMapper.class);
    job.getConfiguration().set(MRJobConfig.MAP_JAVA_OPTS, OPTIMIZING);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setMapperClass(OldMapper.class);
    job.set(MRJobConfig.MAP_JAVA_OPTS, OPTIMIZING);
  }
}
