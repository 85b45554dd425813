package com.example.drivers;

import com.example.cases.Words;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * {@code ClonesConfiguration OUT IN...}: a word count for each input, each made from the
 * configuration of the job that was submitted before it.
 */
public class ClonesConfiguration extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf());

    job.setMapperClass(Words.NewMapper.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    for (int step = 1; step < args.length; step++) {
      // A submit points this at the staged copy, which is deleted with the job.
      job.setJarByClass(ClonesConfiguration.class);
      FileInputFormat.setInputPaths(job, args[step]);
      FileOutputFormat.setOutputPath(job, new Path(args[0], "step-" + step));
      if (!job.waitForCompletion(true)) {
        return 1;
      }
      System.out.println(
          job.getMapperClass().getName() + " " + job.getInputFormatClass().getName());
      job = Job.getInstance(job.getConfiguration());
    }
    return 0;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new ClonesConfiguration(), args));
  }
}
