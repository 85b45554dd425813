package com.example.drivers;

import com.example.jobs.WordCount;
import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.Scanner;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * {@code SubmitsOften IN}: a long-lived client. For each number on standard input it plans that
 * many word counts, which {@code mapreduce.job.max.map=0} stops once their splits are written. Then
 * it prints its threads, open files, loaded classes and live heap.
 */
public class SubmitsOften extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    Scanner rounds = new Scanner(System.in, "UTF-8");
    while (rounds.hasNextInt()) {
      for (int left = rounds.nextInt(); left > 0; left--) {
        submit(new Path(args[0]));
      }
      System.gc();
      String[] openFiles = new File("/dev/fd").list();
      System.out.println(
          Thread.activeCount()
              + " "
              + (openFiles == null ? 0 : openFiles.length)
              + " "
              + ManagementFactory.getClassLoadingMXBean().getLoadedClassCount()
              + " "
              + ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
    }
    return 0;
  }

  private void submit(Path in) throws Exception {
    Job job = Job.getInstance(getConf());
    job.getConfiguration().setInt("mapreduce.job.max.map", 0);
    job.setJarByClass(WordCount.class);
    job.setMapperClass(WordCount.Words.class);
    job.setOutputFormatClass(NullOutputFormat.class);
    FileInputFormat.addInputPath(job, in);
    try {
      job.submit();
      throw new IllegalStateException("the job was not stopped");
    } catch (IllegalArgumentException stopped) {
      job.getCluster().close();
    }
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new SubmitsOften(), args));
  }
}
