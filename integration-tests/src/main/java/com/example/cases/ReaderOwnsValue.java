package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** Its readers fill a value object of their own, whatever object they are handed. */
public class ReaderOwnsValue implements JobCase {
  public static class NewFormat extends TextInputFormat {
    @Override
    public RecordReader<LongWritable, Text> createRecordReader(
        InputSplit split, TaskAttemptContext context) {
      return new NewReader();
    }
  }

  public static class NewReader extends LineRecordReader {
    private final Text own = new Text();

    @Override
    public boolean nextKeyValue() throws IOException {
      boolean found = super.nextKeyValue();
      if (found) {
        own.set(super.getCurrentValue());
      }
      return found;
    }

    @Override
    public Text getCurrentValue() {
      return own;
    }
  }

  public static class OldFormat extends org.apache.hadoop.mapred.TextInputFormat {
    @Override
    public org.apache.hadoop.mapred.RecordReader<LongWritable, Text> getRecordReader(
        org.apache.hadoop.mapred.InputSplit split, JobConf job, Reporter reporter)
        throws IOException {
      return new OldReader(job, (org.apache.hadoop.mapred.FileSplit) split);
    }
  }

  public static class OldReader extends org.apache.hadoop.mapred.LineRecordReader {
    private final Text own = new Text();

    OldReader(JobConf job, org.apache.hadoop.mapred.FileSplit split) throws IOException {
      super(job, split);
    }

    @Override
    public Text createValue() {
      return own;
    }

    @Override
    public synchronized boolean next(LongWritable offset, Text ignored) throws IOException {
      return super.next(offset, own);
    }
  }

  @Override
  public void newApi(Job job) {
    job.setInputFormatClass(NewFormat.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setInputFormat(OldFormat.class);
  }
}
