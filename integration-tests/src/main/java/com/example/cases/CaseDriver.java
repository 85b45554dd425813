package com.example.cases;

import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** {@code CaseDriver CASE_CLASS NEW|OLD IN OUT} runs a {@link JobCase}. */
public class CaseDriver extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    JobCase job = Class.forName(args[0]).asSubclass(JobCase.class).getConstructor().newInstance();
    Path in = new Path(args[2]);
    Path out = new Path(args[3]);
    return args[1].equals("NEW") ? runNew(job, in, out) : runOld(job, in, out);
  }

  private int runNew(JobCase jobCase, Path in, Path out) throws Exception {
    Job job = Job.getInstance(getConf(), jobCase.getClass().getSimpleName());
    job.setJarByClass(CaseDriver.class);
    job.setMapperClass(Words.NewMapper.class);
    job.setReducerClass(LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    jobCase.newApi(job);
    return job.waitForCompletion(true) ? 0 : 1;
  }

  private int runOld(JobCase jobCase, Path in, Path out) throws Exception {
    JobConf job = new JobConf(getConf(), CaseDriver.class);
    job.setJobName(jobCase.getClass().getSimpleName());
    job.setMapperClass(Words.OldMapper.class);
    job.setReducerClass(org.apache.hadoop.mapred.lib.LongSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(LongWritable.class);
    org.apache.hadoop.mapred.FileInputFormat.addInputPath(job, in);
    org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(job, out);
    jobCase.oldApi(job);
    return JobClient.runJob(job).isSuccessful() ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new CaseDriver(), args));
  }
}
