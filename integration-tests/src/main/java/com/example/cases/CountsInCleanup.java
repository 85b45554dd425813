package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Emits its split's count of lines when the split ends. */
public class CountsInCleanup implements JobCase {

  public static class NewMapper extends LineMapper {
    private int lines;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      lines++;
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      emit(context, "splits of " + lines + " lines", 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    private int lines;

    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      lines++;
    }

    @Override
    public void close() throws IOException {
      emit("splits of " + lines + " lines", 1);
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
