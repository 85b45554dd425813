package io.splitwarden.launch.hook;

import io.splitwarden.hook.Hook;
import io.splitwarden.hook.HookProvider;
import io.splitwarden.site.Handover;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The hooks through which the AM serves a job that the client replanned. */
public final class LaunchHooks implements HookProvider {
  private static final String APP = "org.apache.hadoop.mapreduce.v2.app.";
  private static final String ADVICE = "io.splitwarden.launch.hook.LaunchAdvice$";

  @Override
  public List<Hook> hooks() {
    if (Boolean.getBoolean(Handover.UNCHANGED_PROPERTY)) {
      return Collections.emptyList();
    }
    return Arrays.asList(
        Hook.on(
            APP + "job.impl.TaskAttemptImpl",
            "createCommonContainerLaunchContext",
            5,
            ADVICE + "CommonLaunchContext"),
        Hook.on(APP + "job.impl.JobImpl", "makeUberDecision", 1, ADVICE + "UberDecision"),
        Hook.on(
            "org.apache.hadoop.mapred.LocalContainerLauncher$EventHandler",
            "runSubtask",
            6,
            ADVICE + "UberTask"),
        Hook.on(
            "org.apache.hadoop.mapred.TaskAttemptListenerImpl",
            "commitPending",
            2,
            ADVICE + "CommitPending"),
        Hook.on("org.apache.hadoop.yarn.webapp.WebApps$Builder", "start", 1, ADVICE + "WebApp"),
        Hook.on(APP + "client.MRClientService", "getHttpPort", 0, ADVICE + "WebApp"));
  }
}
