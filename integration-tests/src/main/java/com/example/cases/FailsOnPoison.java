package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Throws when it reads the line "poison", with a message that names no file. */
public class FailsOnPoison implements JobCase {
  private static String check(String line) {
    if (line.equals("poison")) {
      throw new IllegalArgumentException("cannot parse the line");
    }
    return line;
  }

  public static class NewMapper extends LineMapper {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      emit(context, check(line.toString()), 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      emit(check(line), 1);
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
