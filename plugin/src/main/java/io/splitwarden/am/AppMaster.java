package io.splitwarden.am;

import io.splitwarden.ledger.AttemptKey;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.apache.hadoop.mapreduce.v2.api.records.TaskId;
import org.apache.hadoop.mapreduce.v2.api.records.TaskType;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.job.event.JobDiagnosticsUpdateEvent;
import org.apache.hadoop.mapreduce.v2.app.job.event.TaskAttemptDiagnosticsUpdateEvent;
import org.apache.hadoop.mapreduce.v2.app.job.impl.JobImpl;
import org.apache.hadoop.mapreduce.v2.app.rm.RMCommunicator;
import org.apache.hadoop.mapreduce.v2.app.rm.RMContainerAllocator;
import org.apache.hadoop.mapreduce.v2.util.MRBuilderUtils;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.event.AsyncDispatcher;
import org.apache.hadoop.yarn.event.Event;

/** The parts of the running MRAppMaster that the plugin reads and steers. */
final class AppMaster {
  final AppContext context;
  final Configuration conf;
  final JobImpl job;
  final TaskSplitMetaInfo[] splits;
  final UserGroupInformation user;
  private final RMCommunicator allocator;

  AppMaster(AppContext context, RMCommunicator allocator, TaskSplitMetaInfo[] splits) {
    this.context = context;
    this.conf = allocator.getConfig();
    this.job = (JobImpl) context.getAllJobs().values().iterator().next();
    this.splits = splits;
    this.user = currentUser();
    this.allocator = allocator;
  }

  String jobId() {
    return TypeConverter.fromYarn(job.getID()).toString();
  }

  int attempt() {
    return context.getApplicationAttemptId().getAttemptId();
  }

  /** Whether no earlier AM attempt got as far as starting the job. */
  boolean isFirstToRun() {
    return job.getAMInfos().size() == 1;
  }

  long[] splitLengths() {
    return Arrays.stream(splits).mapToLong(TaskSplitMetaInfo::getInputDataLength).toArray();
  }

  /** The job's state; {@code getState} hides a final one until the AM has unregistered. */
  String jobState() {
    return job.getInternalState().name();
  }

  /** Empty in uber mode, where nothing is asked of YARN. */
  Optional<RMContainerAllocator> containerAllocator() {
    return allocator instanceof RMContainerAllocator
        ? Optional.of((RMContainerAllocator) allocator)
        : Optional.empty();
  }

  /** The history handler has a second dispatcher, which repeats some events. */
  boolean dispatchesWith(AsyncDispatcher dispatcher) {
    return dispatcher.getEventHandler() == context.getEventHandler();
  }

  void post(Event<?> event) {
    context.getEventHandler().handle(event);
  }

  /** Tells the job's owner, who sees it in the job's status and when one of these maps fails. */
  void diagnose(String message, Collection<AttemptKey> maps) {
    post(new JobDiagnosticsUpdateEvent(job.getID(), message));
    for (AttemptKey map : maps) {
      TaskId task = MRBuilderUtils.newTaskId(job.getID(), map.task(), TaskType.MAP);
      post(
          new TaskAttemptDiagnosticsUpdateEvent(
              MRBuilderUtils.newTaskAttemptId(task, map.attempt()), message));
    }
  }

  private static UserGroupInformation currentUser() {
    try {
      return UserGroupInformation.getCurrentUser();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
