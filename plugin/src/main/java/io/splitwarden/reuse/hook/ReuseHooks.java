package io.splitwarden.reuse.hook;

import io.splitwarden.hook.Hook;
import java.util.Arrays;
import java.util.List;

/** Where warm containers enter the MRAppMaster. They need all of these, or are not used. */
public final class ReuseHooks {
  private static final String ADVICE = "io.splitwarden.reuse.hook.ReuseAdvice$";
  private static final String LAUNCHER =
      "org.apache.hadoop.mapreduce.v2.app.launcher.ContainerLauncherImpl";
  private static final String LISTENER = "org.apache.hadoop.mapred.TaskAttemptListenerImpl";

  private ReuseHooks() {}

  public static List<Hook> all() {
    return Arrays.asList(
        Hook.on(LAUNCHER, "handle", 1, ADVICE + "LauncherEvent"),
        Hook.on(LISTENER, "getTask", 1, ADVICE + "TaskCall"),
        Hook.on(LISTENER, "registerLaunchedTask", 2, ADVICE + "Launched"),
        Hook.on(LISTENER, "done", 1, ADVICE + "Succeeded"));
  }
}
