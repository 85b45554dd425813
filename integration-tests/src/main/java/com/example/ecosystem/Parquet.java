package com.example.ecosystem;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetInputFormat;
import org.apache.parquet.hadoop.example.ExampleInputFormat;
import org.apache.parquet.hadoop.example.ExampleOutputFormat;
import org.apache.parquet.hadoop.example.GroupReadSupport;
import org.apache.parquet.hadoop.mapred.Container;
import org.apache.parquet.hadoop.mapred.DeprecatedParquetInputFormat;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** Parquet files, through the library's example object model. */
public class Parquet implements Format {
  private static final MessageType SCHEMA =
      MessageTypeParser.parseMessageType("message row { required binary line (UTF8); }");

  public static class Writes extends Mapper<LongWritable, Text, Void, Group> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(null, new SimpleGroup(SCHEMA).append("line", line.toString()));
    }
  }

  public static class NewReads extends Mapper<Void, Group, Text, LongWritable> {
    @Override
    protected void map(Void key, Group value, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(value.getString("line", 0)), new LongWritable(1));
    }
  }

  public static class OldReads extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<Void, Container<Group>, Text, LongWritable> {
    @Override
    public void map(
        Void key,
        Container<Group> value,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(new Text(value.get().getString("line", 0)), new LongWritable(1));
    }
  }

  @Override
  public void write(Job job) {
    job.setMapperClass(Writes.class);
    job.setOutputFormatClass(ExampleOutputFormat.class);
    ExampleOutputFormat.setSchema(job, SCHEMA);
  }

  @Override
  public void read(Job job) {
    job.setMapperClass(NewReads.class);
    job.setInputFormatClass(ExampleInputFormat.class);
  }

  @Override
  public void read(JobConf job) {
    job.setMapperClass(OldReads.class);
    job.setInputFormat(DeprecatedParquetInputFormat.class);
    ParquetInputFormat.setReadSupportClass(job, GroupReadSupport.class);
  }
}
