package com.example.ecosystem;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/** A file format that holds records of one string field, {@code line}. */
interface Format {
  /** Makes a map-only job turn lines of text into records. */
  void write(Job job);

  /** Makes a job of the new API emit each record's line with a count of one. */
  void read(Job job);

  /** The same in the old API. */
  void read(JobConf job);
}
