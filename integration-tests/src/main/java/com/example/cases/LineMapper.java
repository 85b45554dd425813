package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** The new API's mapper with the types of every case. */
public abstract class LineMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
  protected static void emit(Context context, String key, long count)
      throws IOException, InterruptedException {
    context.write(new Text(key), new LongWritable(count));
  }
}
