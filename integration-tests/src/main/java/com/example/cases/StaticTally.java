package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Keeps its count of lines in a static field. */
public class StaticTally implements JobCase {
  private static long linesSeen;

  public static class NewMapper extends LineMapper {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      linesSeen++;
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      emit(context, "lines", linesSeen);
    }
  }

  public static class OldMapper extends OldLineMapper {
    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      linesSeen++;
    }

    @Override
    public void close() throws IOException {
      emit("lines", linesSeen);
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
