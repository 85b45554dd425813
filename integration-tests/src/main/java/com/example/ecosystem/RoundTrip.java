package com.example.ecosystem;

import java.io.IOException;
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

/**
 * {@code RoundTrip Avro|Parquet|Orc NEW|OLD IN OUT}: one job turns text files into the format, and
 * a second counts the lines in those. Only the counts go to OUT, as the formats' bytes vary from
 * run to run on stock Hadoop too.
 */
public class RoundTrip extends Configured implements Tool {
  @Override
  public int run(String[] args) throws Exception {
    Format format =
        Class.forName("com.example.ecosystem." + args[0])
            .asSubclass(Format.class)
            .getConstructor()
            .newInstance();
    Path records = new Path(args[3] + "-records");
    Job write = job(new Path(args[2]), records);
    write.setNumReduceTasks(0);
    format.write(write);
    if (!write.waitForCompletion(true)) {
      return 1;
    }
    Job read = job(records, new Path(args[3]));
    read.setOutputKeyClass(Text.class);
    read.setOutputValueClass(LongWritable.class);
    if (args[1].equals("OLD")) {
      JobConf old = new JobConf(read.getConfiguration());
      old.setReducerClass(org.apache.hadoop.mapred.lib.LongSumReducer.class);
      format.read(old);
      return JobClient.runJob(old).isSuccessful() ? 0 : 1;
    }
    read.setReducerClass(LongSumReducer.class);
    format.read(read);
    return read.waitForCompletion(true) ? 0 : 1;
  }

  private Job job(Path in, Path out) throws IOException {
    Job job = Job.getInstance(getConf());
    job.setJarByClass(RoundTrip.class);
    FileInputFormat.addInputPath(job, in);
    FileOutputFormat.setOutputPath(job, out);
    return job;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new RoundTrip(), args));
  }
}
