package io.splitwarden.merge;

import io.splitwarden.site.Handover;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskID;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;

/** Gives each member the configuration that its stock task would have started with. */
final class StockConfigurations {
  private final JobConf template;
  private final TaskAttemptID realAttempt;
  private final boolean recycles;

  /** Uber mode gives a task its attempt's id under both keys. */
  private final boolean taskIdIsAttempts;

  private final Deque<JobConf> spare = new ArrayDeque<>();

  StockConfigurations(Configuration task, MergedSplit merged) throws IOException {
    recycles = merged.proven();
    template = new JobConf(task);
    Handover.readAny(task)
        .orElseThrow(() -> new IOException("job.xml has merged splits but no " + Handover.KEY))
        .undo(template);
    template.setNumMapTasks(merged.stockMaps());
    realAttempt = TaskAttemptID.forName(task.get(MRJobConfig.TASK_ATTEMPT_ID));
    taskIdIsAttempts = realAttempt.toString().equals(task.get(MRJobConfig.TASK_ID));
  }

  /** The configuration of no member in particular; not to be changed. */
  JobConf common() {
    return template;
  }

  TaskAttemptID attempt(Member member) {
    TaskID task = new TaskID(realAttempt.getJobID(), TaskType.MAP, member.stockTask);
    return new TaskAttemptID(task, realAttempt.getId());
  }

  /** Takes back the configuration of a member that has ended. */
  void release(JobConf conf) {
    if (recycles && ((MemberConfiguration) conf).reset()) {
      spare.add(conf);
    }
  }

  private JobConf fresh() {
    if (!recycles) {
      return new JobConf(template);
    }
    return spare.isEmpty() ? new MemberConfiguration(template) : spare.remove();
  }

  JobConf configuration(Member member) {
    JobConf conf = fresh();
    TaskAttemptID attempt = attempt(member);
    conf.set(MRJobConfig.TASK_ID, (taskIdIsAttempts ? attempt : attempt.getTaskID()).toString());
    conf.set(MRJobConfig.TASK_ATTEMPT_ID, attempt.toString());
    conf.setInt(MRJobConfig.TASK_PARTITION, member.stockTask);
    return conf;
  }
}
