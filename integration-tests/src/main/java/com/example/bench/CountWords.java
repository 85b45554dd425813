package com.example.bench;

import com.example.jobs.WordCount;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** {@code CountWords IN OUT}: a word count whose mapper and input format are set with -D. */
public class CountWords extends Configured implements Tool {
  /** If true, print the JVM's age in milliseconds once the job is submitted, and exit. */
  public static final String SUBMIT_ONLY = "bench.submit-only";

  /** Keeps a count in a static field, so it cannot be merged. */
  public static class Unmergeable extends WordCount.Words {
    private static long lines;

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.getCounter("bench", "lines before in the task").increment(lines++);
      super.map(offset, line, context);
    }
  }

  /** Spends tens of milliseconds of arithmetic on each line, and writes the result. */
  public static class Heavy extends WordCount.Words {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      long state = line.hashCode();
      for (int round = 0; round < 10_000_000; round++) {
        state = (state ^ state >>> 29) * 0x9E3779B97F4A7C15L + round;
      }
      super.map(offset, new Text(line + " " + (state & 15)), context);
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "benchmark");
    // Only the job's own configuration has read mapred-site.xml, which may name a mapper.
    job.getConfiguration().setIfUnset(MRJobConfig.MAP_CLASS_ATTR, WordCount.Words.class.getName());
    job.setJarByClass(CountWords.class);
    FileInputFormat.setInputPaths(job, args[0]);
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.setOutputValueClass(IntWritable.class);
    job.setOutputKeyClass(Text.class);
    job.setReducerClass(IntSumReducer.class);
    job.setCombinerClass(IntSumReducer.class);
    if (!getConf().getBoolean(SUBMIT_ONLY, false)) {
      return job.waitForCompletion(true) ? 0 : 1;
    }
    job.submit();
    System.out.println(ManagementFactory.getRuntimeMXBean().getUptime());
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CountWords(), args));
  }
}
