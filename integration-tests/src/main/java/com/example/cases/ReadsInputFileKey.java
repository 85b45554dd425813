package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Counts lines by the input-file keys, which Hadoop sets for the old API only. */
public class ReadsInputFileKey implements JobCase {
  private static String describe(Configuration conf) {
    String file = conf.get("mapreduce.map.input.file", "unset");
    return file.substring(file.lastIndexOf('/') + 1) + " " + conf.get("mapreduce.map.input.length");
  }

  public static class NewMapper extends LineMapper {
    private String source;

    @Override
    protected void setup(Context context) {
      source = describe(context.getConfiguration());
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      emit(context, source, 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    private String source;

    @Override
    public void configure(JobConf job) {
      source = describe(job);
    }

    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      emit(source, 1);
    }
  }

  @Override
  public void newApi(Job job) {
    job.setMapperClass(NewMapper.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setMapperClass(OldMapper.class);
  }
}
