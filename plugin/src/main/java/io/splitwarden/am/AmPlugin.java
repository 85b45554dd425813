package io.splitwarden.am;

import io.splitwarden.reuse.Reuse;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.rm.RMCommunicator;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.event.AsyncDispatcher;
import org.apache.hadoop.yarn.event.Event;
import org.jspecify.annotations.Nullable;

/** What the hooks in the MRAppMaster call. An AM runs one job, so the state is static. */
public final class AmPlugin {
  private static final Warnings WARNINGS = new Warnings();
  private static volatile TaskSplitMetaInfo[] splits = {};
  private static volatile @Nullable Supervisor supervisor;

  private AmPlugin() {}

  public static void splitsRead(TaskSplitMetaInfo[] read) {
    if (supervisor == null) {
      splits = read;
    }
  }

  /** The recorder is innermost, so it sees the real wire and none of what reuse makes up. */
  public static ApplicationMasterProtocol schedulerCreated(
      ApplicationMasterProtocol resourceManager, RMCommunicator allocator, AppContext context) {
    ApplicationMasterProtocol[] wrapped = {resourceManager};
    WARNINGS.guard(
        "attach to the scheduler",
        () -> {
          Supervisor started = new Supervisor(new AppMaster(context, allocator, splits), WARNINGS);
          ApplicationMasterProtocol recorded =
              new RecordingScheduler(resourceManager, started, WARNINGS);
          wrapped[0] = Reuse.wrap(QuickExit.wrap(recorded, allocator.getConfig()));
          supervisor = started;
        });
    return wrapped[0];
  }

  /** Returns the event to dispatch, which is the given one unless the job is rejected. */
  public static Event<?> dispatching(AsyncDispatcher dispatcher, Event<?> event) {
    Supervisor current = supervisor;
    return current == null ? event : current.dispatching(dispatcher, event);
  }

  public static void taskFetched(@Nullable JvmTask answer) {
    Supervisor current = supervisor;
    if (current != null && answer != null && answer.getTask() != null) {
      current.taskFetched(answer.getTask().getTaskID());
    }
  }
}
