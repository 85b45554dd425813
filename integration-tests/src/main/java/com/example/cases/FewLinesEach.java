package com.example.cases;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;

/** {@code NLineInputFormat}, with five lines to a map. */
public class FewLinesEach implements JobCase {

  @Override
  public void newApi(Job job) {
    job.setInputFormatClass(NLineInputFormat.class);
    NLineInputFormat.setNumLinesPerSplit(job, 5);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setInputFormat(org.apache.hadoop.mapred.lib.NLineInputFormat.class);
    job.setInt(NLineInputFormat.LINES_PER_MAP, 5);
  }
}
