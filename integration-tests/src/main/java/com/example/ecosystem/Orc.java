package com.example.ecosystem;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.orc.OrcConf;
import org.apache.orc.TypeDescription;
import org.apache.orc.mapred.OrcStruct;
import org.apache.orc.mapreduce.OrcInputFormat;
import org.apache.orc.mapreduce.OrcOutputFormat;

/** ORC files. */
public class Orc implements Format {
  private static final TypeDescription SCHEMA = TypeDescription.fromString("struct<line:string>");

  public static class Writes extends Mapper<LongWritable, Text, NullWritable, OrcStruct> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      OrcStruct row = new OrcStruct(SCHEMA);
      row.setFieldValue("line", line);
      context.write(NullWritable.get(), row);
    }
  }

  public static class NewReads extends Mapper<NullWritable, OrcStruct, Text, LongWritable> {
    @Override
    protected void map(NullWritable key, OrcStruct value, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(value.getFieldValue("line").toString()), new LongWritable(1));
    }
  }

  public static class OldReads extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<NullWritable, OrcStruct, Text, LongWritable> {
    @Override
    public void map(
        NullWritable key,
        OrcStruct value,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(new Text(value.getFieldValue("line").toString()), new LongWritable(1));
    }
  }

  @Override
  public void write(Job job) {
    job.setMapperClass(Writes.class);
    job.setOutputFormatClass(OrcOutputFormat.class);
    OrcConf.MAPRED_OUTPUT_SCHEMA.setString(job.getConfiguration(), SCHEMA.toString());
  }

  @Override
  public void read(Job job) {
    job.setMapperClass(NewReads.class);
    job.setInputFormatClass(OrcInputFormat.class);
  }

  @Override
  public void read(JobConf job) {
    job.setMapperClass(OldReads.class);
    job.setInputFormat(org.apache.orc.mapred.OrcInputFormat.class);
  }
}
