package com.example.reuse;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * {@code OUT REDUCES DEED...}: one map for each deed, in order. A map reports where it runs and the
 * traces of earlier tasks that it sees, and then does its deed.
 */
public final class ProbeJob extends Configured implements Tool {
  public static final class ProbeMapper extends Mapper<Text, NullWritable, Text, NullWritable> {
    @Override
    protected void map(Text deed, NullWritable nothing, Context task)
        throws IOException, InterruptedException {
      String report =
          String.join(
              "\t",
              task.getTaskAttemptID().toString(),
              deed.toString(),
              Traces.container(),
              Traces.jvm(),
              String.join(",", Traces.seenBy(task)));
      task.write(new Text(report), nothing);
      System.out.println("stdout of " + task.getTaskAttemptID());
      Traces.leaveEveryday(task);
      try {
        Deed.valueOf(deed.toString()).perform(task);
      } catch (ReflectiveOperationException e) {
        throw new IOException(e);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "probe");
    job.setJarByClass(ProbeJob.class);
    job.setInputFormatClass(WordsInputFormat.class);
    job.getConfiguration()
        .setStrings(WordsInputFormat.WORDS, Arrays.copyOfRange(args, 2, args.length));
    job.setMapperClass(ProbeMapper.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    job.setNumReduceTasks(Integer.parseInt(args[1]));
    FileOutputFormat.setOutputPath(job, new Path(args[0]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new ProbeJob(), args));
  }
}
