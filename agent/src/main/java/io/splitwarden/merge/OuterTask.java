package io.splitwarden.merge;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.Counter;

/** The real map task that members run in, in one of Hadoop's two APIs. */
interface OuterTask {
  Counter counter(Enum<?> name);

  /** Has Hadoop read the merged split's progress, which also shows that the task is alive. */
  void publishProgress() throws IOException, InterruptedException;

  /** Whether this job's members can be opened ahead with no effect that the job could see. */
  boolean canOpenAhead(JobConf stock);

  MemberTask memberTask(Object split, JobConf conf, TaskAttemptID attempt, MemberTally tally);
}
