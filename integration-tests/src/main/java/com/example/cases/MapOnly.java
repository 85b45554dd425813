package com.example.cases;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** Has no reducers, so each map writes a file. */
public class MapOnly implements JobCase {

  @Override
  public void newApi(Job job) {
    job.setNumReduceTasks(0);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setNumReduceTasks(0);
  }
}
