package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Counts lines by file, which it learns by casting its split. */
public class CastsSplit implements JobCase {

  public static class NewMapper extends LineMapper {
    private String file;

    @Override
    protected void setup(Context context) {
      file = ((FileSplit) context.getInputSplit()).getPath().getName();
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      emit(context, file, 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      emit(((org.apache.hadoop.mapred.FileSplit) reporter.getInputSplit()).getPath().getName(), 1);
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
