package com.example.cases;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/**
 * A job in both of Hadoop's APIs. {@link CaseDriver} starts each from one that reads text and sums
 * the longs that its mappers emit under text keys, so no output depends on the order of values.
 */
public interface JobCase {
  void newApi(Job job) throws Exception;

  void oldApi(JobConf job) throws Exception;
}
