package com.example.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;

/** The splits of small files on 1,000 hosts, none of which exist: for timing a submit alone. */
public class ImaginaryFiles extends TextInputFormat {
  public static final String COUNT = "bench.imaginary-files";

  @Override
  public List<InputSplit> getSplits(JobContext job) {
    String[] hosts = new String[1000];
    for (int host = 0; host < hosts.length; host++) {
      hosts[host] = "node" + host + ".test";
    }
    Random random = new Random(1);
    List<InputSplit> splits = new ArrayList<>();
    for (int file = job.getConfiguration().getInt(COUNT, 0); file > 0; file--) {
      String[] replicas = new String[3];
      for (int i = 0; i < replicas.length; i++) {
        replicas[i] = hosts[random.nextInt(hosts.length)];
      }
      Path path = new Path("/data/day-" + file / 1000 + "/part-" + file);
      splits.add(new FileSplit(path, 0, 1024 + random.nextInt(7168), replicas));
    }
    return splits;
  }
}
