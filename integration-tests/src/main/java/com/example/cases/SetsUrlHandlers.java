package com.example.cases;

import java.io.IOException;
import java.net.URL;
import org.apache.hadoop.fs.FsUrlStreamHandlerFactory;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Its mappers set the URL stream handler factory, which a JVM allows only once. */
public class SetsUrlHandlers implements JobCase {
  private static class Urls {
    static {
      URL.setURLStreamHandlerFactory(new FsUrlStreamHandlerFactory());
    }

    static String scheme() throws IOException {
      return new URL("hdfs:///data").getProtocol();
    }
  }

  public static class NewMapper extends LineMapper {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      emit(context, Urls.scheme(), 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      emit(Urls.scheme(), 1);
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
