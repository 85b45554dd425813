package com.example.reuse;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** One split for each word of a setting. They have no hosts, so their maps start in order. */
public final class WordsInputFormat extends InputFormat<Text, NullWritable> {
  static final String WORDS = "probe.words";

  @Override
  public List<InputSplit> getSplits(JobContext job) {
    List<InputSplit> splits = new ArrayList<>();
    for (String word : job.getConfiguration().getStrings(WORDS)) {
      splits.add(new FileSplit(new Path(word), 0, 1, new String[0]));
    }
    return splits;
  }

  @Override
  public RecordReader<Text, NullWritable> createRecordReader(
      InputSplit split, TaskAttemptContext task) {
    return new RecordReader<Text, NullWritable>() {
      private int reads;

      @Override
      public void initialize(InputSplit ignored, TaskAttemptContext alsoIgnored) {}

      @Override
      public boolean nextKeyValue() {
        return reads++ == 0;
      }

      @Override
      public Text getCurrentKey() {
        return new Text(((FileSplit) split).getPath().getName());
      }

      @Override
      public NullWritable getCurrentValue() {
        return NullWritable.get();
      }

      @Override
      public float getProgress() {
        return Math.min(1, reads);
      }

      @Override
      public void close() {}
    };
  }
}
