package com.example.drivers;

import com.example.jobs.WordCount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** {@code SubmitsAtOnce OUT IN...}: a word count for each input, each from its own thread. */
public class SubmitsAtOnce extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    CyclicBarrier start = new CyclicBarrier(args.length - 1);
    List<Callable<Integer>> jobs = new ArrayList<>();
    for (String in : Arrays.asList(args).subList(1, args.length)) {
      String name = new Path(in).getName();
      Configuration conf = new Configuration(getConf());
      conf.set("mapreduce.job.name", name);
      jobs.add(
          () -> {
            WordCount job = new WordCount();
            job.setConf(conf);
            start.await();
            return job.run(new String[] {in, args[0] + "/" + name});
          });
    }
    int status = 0;
    for (Future<Integer> job : Executors.newCachedThreadPool().invokeAll(jobs)) {
      status |= job.get();
    }
    return status;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new SubmitsAtOnce(), args));
  }
}
