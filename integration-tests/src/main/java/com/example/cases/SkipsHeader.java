package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Drops the first line of its split. */
public class SkipsHeader implements JobCase {

  public static class NewMapper extends LineMapper {
    private boolean pastHeader;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (pastHeader) {
        emit(context, line.toString(), 1);
      }
      pastHeader = true;
    }
  }

  public static class OldMapper extends OldLineMapper {
    private boolean pastHeader;

    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      if (pastHeader) {
        emit(line, 1);
      }
      pastHeader = true;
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
