package com.example.ecosystem;

import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.avro.mapred.AvroInputFormat;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroWrapper;
import org.apache.avro.mapreduce.AvroJob;
import org.apache.avro.mapreduce.AvroKeyInputFormat;
import org.apache.avro.mapreduce.AvroKeyOutputFormat;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;

/** Avro container files. */
public class Avro implements Format {
  private static final Schema SCHEMA =
      SchemaBuilder.record("Row").fields().requiredString("line").endRecord();

  public static class Writes
      extends Mapper<LongWritable, Text, AvroKey<GenericRecord>, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      GenericRecord row = new GenericRecordBuilder(SCHEMA).set("line", line.toString()).build();
      context.write(new AvroKey<>(row), NullWritable.get());
    }
  }

  public static class NewReads
      extends Mapper<AvroKey<GenericRecord>, NullWritable, Text, LongWritable> {
    @Override
    protected void map(AvroKey<GenericRecord> key, NullWritable value, Context context)
        throws IOException, InterruptedException {
      context.write(new Text(key.datum().get("line").toString()), new LongWritable(1));
    }
  }

  public static class OldReads extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<
          AvroWrapper<GenericRecord>, NullWritable, Text, LongWritable> {
    @Override
    public void map(
        AvroWrapper<GenericRecord> key,
        NullWritable value,
        OutputCollector<Text, LongWritable> output,
        Reporter reporter)
        throws IOException {
      output.collect(new Text(key.datum().get("line").toString()), new LongWritable(1));
    }
  }

  @Override
  public void write(Job job) {
    job.setMapperClass(Writes.class);
    job.setOutputFormatClass(AvroKeyOutputFormat.class);
    AvroJob.setOutputKeySchema(job, SCHEMA);
  }

  @Override
  public void read(Job job) {
    job.setMapperClass(NewReads.class);
    job.setInputFormatClass(AvroKeyInputFormat.class);
  }

  @Override
  public void read(JobConf job) {
    job.setMapperClass(OldReads.class);
    job.setInputFormat(AvroInputFormat.class);
    job.set(org.apache.avro.mapred.AvroJob.INPUT_SCHEMA, SCHEMA.toString());
  }
}
