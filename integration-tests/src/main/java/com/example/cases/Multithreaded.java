package com.example.cases;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.lib.MultithreadedMapRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.map.MultithreadedMapper;

/** Word count on two threads in each map. */
public class Multithreaded implements JobCase {

  @Override
  public void newApi(Job job) {
    job.setMapperClass(MultithreadedMapper.class);
    MultithreadedMapper.setMapperClass(job, Words.NewMapper.class);
    MultithreadedMapper.setNumberOfThreads(job, 2);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setMapRunnerClass(MultithreadedMapRunner.class);
    job.setInt(MultithreadedMapper.NUM_THREADS, 2);
  }
}
