package com.example.scripted;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** {@code Scripted IN OUT}: copies its input, whose lines also tell each map how to behave. */
public class Scripted extends Configured implements Tool {
  /**
   * Obeys {@code fail-once}, {@code straggle-once}, {@code await PATH} and {@code count N}, which
   * makes that many counters.
   */
  public static class Obedient extends Mapper<Object, Text, Text, NullWritable> {
    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] words = line.toString().split(" ");
      boolean firstAttempt = context.getTaskAttemptID().getId() == 0;
      if (words[0].equals("fail-once") && firstAttempt) {
        throw new IOException("the script says to fail");
      } else if (words[0].equals("straggle-once") && firstAttempt) {
        await(new Path("/never"), context);
      } else if (words[0].equals("await")) {
        await(new Path(words[1]), context);
      } else if (words[0].equals("count")) {
        for (int i = 0; i < Integer.parseInt(words[1]); i++) {
          context.getCounter("scripted", "counter-" + i).increment(1);
        }
      }
      context.write(line, NullWritable.get());
    }

    private static void await(Path gate, Context context) throws IOException, InterruptedException {
      FileSystem fs = gate.getFileSystem(context.getConfiguration());
      while (!fs.exists(gate)) {
        context.progress();
        Thread.sleep(200);
      }
    }
  }

  @Override
  public int run(String[] args) throws Exception {
    Job job = Job.getInstance(getConf(), "scripted");
    job.setJarByClass(Scripted.class);
    job.setMapperClass(Obedient.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    return job.waitForCompletion(true) ? 0 : 1;
  }

  public static void main(String[] args) throws Exception {
    System.exit(ToolRunner.run(new Scripted(), args));
  }
}
