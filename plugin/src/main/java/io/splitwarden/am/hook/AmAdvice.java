package io.splitwarden.am.hook;

import io.splitwarden.am.AmPlugin;
import net.bytebuddy.asm.Advice;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.rm.RMCommunicator;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;
import org.apache.hadoop.yarn.event.AsyncDispatcher;
import org.apache.hadoop.yarn.event.Event;

/** The code that is woven into the MRAppMaster; {@link AmHooks} says where. */
@SuppressWarnings("UnusedVariable") // Assigning to a parameter is how advice changes a value.
final class AmAdvice {
  private AmAdvice() {}

  static final class SplitsRead {
    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(@Advice.Return TaskSplitMetaInfo[] splits) {
      AmPlugin.splitsRead(splits);
    }

    private SplitsRead() {}
  }

  static final class SchedulerCreated {
    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(
        @Advice.This RMCommunicator allocator,
        @Advice.FieldValue("context") AppContext context,
        @Advice.Return(readOnly = false) ApplicationMasterProtocol scheduler) {
      scheduler = AmPlugin.schedulerCreated(scheduler, allocator, context);
    }

    private SchedulerCreated() {}
  }

  static final class Dispatching {
    @Advice.OnMethodEnter(suppress = Throwable.class)
    static void enter(
        @Advice.This AsyncDispatcher dispatcher,
        @Advice.Argument(value = 0, readOnly = false) Event<?> event) {
      event = AmPlugin.dispatching(dispatcher, event);
    }

    private Dispatching() {}
  }

  static final class TaskFetched {
    @Advice.OnMethodExit(suppress = Throwable.class)
    static void exit(@Advice.Return JvmTask answer) {
      AmPlugin.taskFetched(answer);
    }

    private TaskFetched() {}
  }
}
