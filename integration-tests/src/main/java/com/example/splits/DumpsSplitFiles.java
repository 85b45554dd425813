package com.example.splits;

import com.example.cases.JobCase;
import com.example.cases.LineMapper;
import com.example.cases.OldLineMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Base64;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Its output is the bytes of the split files that were staged for it. */
public class DumpsSplitFiles implements JobCase {
  public static class NewMapper extends LineMapper {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      emit(context, splitFiles(context.getConfiguration()), 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    private JobConf job;

    @Override
    public void configure(JobConf job) {
      this.job = job;
    }

    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      emit(splitFiles(job), 1);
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

  private static String splitFiles(Configuration conf) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String name : Arrays.asList("job.split", "job.splitmetainfo")) {
      Path file = new Path(conf.get("mapreduce.job.dir"), name);
      try (InputStream in = file.getFileSystem(conf).open(file)) {
        IOUtils.copyBytes(in, bytes, 4096);
      }
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
