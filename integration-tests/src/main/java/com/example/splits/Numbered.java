package com.example.splits;

import com.example.cases.JobCase;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** Word count over {@link NumberedFormat}: each split's name must come out once. */
public class Numbered implements JobCase {
  @Override
  public void newApi(Job job) {
    job.setInputFormatClass(NumberedFormat.class);
  }

  @Override
  public void oldApi(JobConf job) {
    throw new UnsupportedOperationException("the old API's splits are always Writable");
  }
}
