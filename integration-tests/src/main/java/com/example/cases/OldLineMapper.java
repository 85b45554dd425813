package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;

/** The old API's mapper with the types of every case. */
public abstract class OldLineMapper extends MapReduceBase
    implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, Text, LongWritable> {
  private OutputCollector<Text, LongWritable> output;

  protected abstract void map(String line, Reporter reporter) throws IOException;

  @Override
  public void map(
      LongWritable offset, Text line, OutputCollector<Text, LongWritable> output, Reporter reporter)
      throws IOException {
    this.output = output;
    map(line.toString(), reporter);
  }

  /** Works from the first record on, and so in {@code close} too. */
  protected void emit(String key, long count) throws IOException {
    output.collect(new Text(key), new LongWritable(count));
  }
}
