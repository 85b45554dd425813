package io.splitwarden.am.hook;

import io.splitwarden.hook.Hook;
import io.splitwarden.hook.HookProvider;
import io.splitwarden.reuse.hook.ReuseHooks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where the ledger, the AM's policy and warm containers enter the MRAppMaster. */
public final class AmHooks implements HookProvider {
  private static final String ADVICE = "io.splitwarden.am.hook.AmAdvice$";

  @Override
  public List<Hook> hooks() {
    List<Hook> hooks =
        new ArrayList<>(
            Arrays.asList(
                Hook.on(
                    "org.apache.hadoop.yarn.event.AsyncDispatcher",
                    "dispatch",
                    1,
                    ADVICE + "Dispatching"),
                Hook.on(
                    "org.apache.hadoop.mapreduce.v2.app.rm.RMCommunicator",
                    "createSchedulerProxy",
                    0,
                    ADVICE + "SchedulerCreated"),
                Hook.on(
                    "org.apache.hadoop.mapred.TaskAttemptListenerImpl",
                    "getTask",
                    1,
                    ADVICE + "TaskFetched"),
                Hook.on(
                    "org.apache.hadoop.mapreduce.split.SplitMetaInfoReader",
                    "readSplitMetaInfo",
                    4,
                    ADVICE + "SplitsRead")));
    hooks.addAll(ReuseHooks.all());
    return hooks;
  }
}
