package com.example.scripted;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** Says that every split is on three hosts, as it would be with HDFS's usual replication. */
public class ThreeHosts extends TextInputFormat {
  @Override
  protected FileSplit makeSplit(
      Path file, long start, long length, String[] hosts, String[] inMemoryHosts) {
    return new FileSplit(
        file, start, length, new String[] {"node1.test", "node2.test", "localhost"});
  }
}
