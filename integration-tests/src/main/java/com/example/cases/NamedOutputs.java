package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;

/** Its mappers write through {@code MultipleOutputs} as well as to the reducer. */
public class NamedOutputs implements JobCase {

  public static class NewMapper extends LineMapper {
    private MultipleOutputs<Text, LongWritable> outputs;

    @Override
    protected void setup(Context context) {
      outputs = new MultipleOutputs<>(context);
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      // This form leaves no trace in the configuration.
      outputs.write(line, offset, "copy");
      emit(context, "lines", 1);
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      outputs.close();
    }
  }

  public static class OldMapper extends OldLineMapper {
    private org.apache.hadoop.mapred.lib.MultipleOutputs outputs;

    @Override
    public void configure(JobConf job) {
      outputs = new org.apache.hadoop.mapred.lib.MultipleOutputs(job);
    }

    @SuppressWarnings("unchecked") // getCollector returns a raw type
    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      outputs.getCollector("copy", reporter).collect(new Text(line), new LongWritable(1));
      emit("lines", 1);
    }

    @Override
    public void close() throws IOException {
      outputs.close();
    }
  }

  @Override
  public void newApi(Job job) {
    job.setMapperClass(NewMapper.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setMapperClass(OldMapper.class);
    org.apache.hadoop.mapred.lib.MultipleOutputs.addNamedOutput(
        job,
        "copy",
        org.apache.hadoop.mapred.TextOutputFormat.class,
        Text.class,
        LongWritable.class);
  }
}
