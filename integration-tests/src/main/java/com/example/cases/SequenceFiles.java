package com.example.cases;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;

/** Word count over SequenceFiles. */
public class SequenceFiles implements JobCase {

  @Override
  public void newApi(Job job) {
    job.setInputFormatClass(SequenceFileInputFormat.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setInputFormat(org.apache.hadoop.mapred.SequenceFileInputFormat.class);
  }
}
