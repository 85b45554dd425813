package io.splitwarden.merge;

import io.splitwarden.site.Handover;
import java.io.IOException;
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

  StockConfigurations(Configuration task, int stockMaps) throws IOException {
    template = new JobConf(task);
    Handover.readAny(task)
        .orElseThrow(() -> new IOException("job.xml has merged splits but no " + Handover.KEY))
        .undo(template);
    template.setNumMapTasks(stockMaps);
    realAttempt = TaskAttemptID.forName(task.get(MRJobConfig.TASK_ATTEMPT_ID));
  }

  /** The configuration of no member in particular; not to be changed. */
  JobConf common() {
    return template;
  }

  TaskAttemptID attempt(Member member) {
    TaskID task = new TaskID(realAttempt.getJobID(), TaskType.MAP, member.stockTask);
    return new TaskAttemptID(task, realAttempt.getId());
  }

  JobConf configuration(Member member) {
    JobConf conf = new JobConf(template);
    TaskAttemptID attempt = attempt(member);
    conf.set(MRJobConfig.TASK_ID, attempt.getTaskID().toString());
    conf.set(MRJobConfig.TASK_ATTEMPT_ID, attempt.toString());
    conf.setInt(MRJobConfig.TASK_PARTITION, member.stockTask);
    return conf;
  }
}
