package com.example.cases;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;

/** Numbers each line by its task's id and its place in the split. */
public class UniqueIds implements JobCase {

  public static class NewMapper extends LineMapper {
    private int next;

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      emit(context, context.getTaskAttemptID().getTaskID().getId() + "-" + next++ + " " + line, 1);
    }
  }

  public static class OldMapper extends OldLineMapper {
    private int task;
    private int next;

    @Override
    public void configure(JobConf job) {
      task =
          org.apache.hadoop.mapred.TaskAttemptID.forName(job.get("mapreduce.task.attempt.id"))
              .getTaskID()
              .getId();
    }

    @Override
    protected void map(String line, Reporter reporter) throws IOException {
      emit(task + "-" + next++ + " " + line, 1);
    }
  }

  @Override
  public void newApi(Job job) {
    job.setMapperClass(NewMapper.class);
  }

  @Override
  public void oldApi(JobConf job) {
    job.setMapperClass(OldMapper.class);
  }
}
