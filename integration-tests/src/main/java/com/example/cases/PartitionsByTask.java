package com.example.cases;

import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;

/** Its partitioner sends all of a map's records to a reducer chosen by the map's number. */
public class PartitionsByTask implements JobCase {
  /** Serves both APIs. */
  public static class Dealer extends Partitioner<Text, LongWritable>
      implements org.apache.hadoop.mapred.Partitioner<Text, LongWritable>, Configurable {
    private Configuration conf;

    @Override
    public int getPartition(Text word, LongWritable count, int partitions) {
      return conf.getInt("mapreduce.task.partition", 0) % partitions;
    }

    @Override
    public void configure(JobConf job) {
      conf = job;
    }

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
    }

    @Override
    public Configuration getConf() {
      return conf;
    }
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
