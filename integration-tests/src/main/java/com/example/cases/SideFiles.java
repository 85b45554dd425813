package com.example.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Each map writes its last line to a file of its own in the task's output folder. */
public class SideFiles implements JobCase {
  private static void write(Path file, Configuration conf, String text) throws IOException {
    try (OutputStream out = file.getFileSystem(conf).create(file)) {
      out.write(text.getBytes(UTF_8));
    }
  }

  public static class NewMapper extends LineMapper {
    private String last;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      last = line.toString();
      emit(context, "lines", 1);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      write(
          FileOutputFormat.getPathForWorkFile(context, "last", ".txt"),
          context.getConfiguration(),
          last);
    }
  }

  public static class OldMapper extends OldLineMapper {
    private JobConf job;
    private String last;

    @Override
    public void configure(JobConf job) {
      this.job = job;
    }

    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      last = line;
      emit("lines", 1);
    }

    @Override
    public void close() throws IOException {
      write(org.apache.hadoop.mapred.FileOutputFormat.getPathForCustomFile(job, "last"), job, last);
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
