package com.example.cases;

import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;

/** Its partitioner deals records to the reducers in turn. */
public class RoundRobin implements JobCase {
  /** Serves both APIs. */
  public static class Dealer extends Partitioner<Text, LongWritable>
      implements org.apache.hadoop.mapred.Partitioner<Text, LongWritable> {
    private int dealt;

    @Override
    public int getPartition(Text word, LongWritable count, int partitions) {
      return dealt++ % partitions;
    }

    @Override
    public void configure(JobConf job) {}
  }

  @Override
  public void newApi(Job job) {
    job.setPartitionerClass(Dealer.class);
    job.setNumReduceTasks(2);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setPartitionerClass(Dealer.class);
    job.setNumReduceTasks(2);
  }
}
