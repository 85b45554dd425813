package io.splitwarden.launch.hook;

import io.splitwarden.hook.Hook;
import io.splitwarden.hook.HookProvider;
import java.util.Arrays;
import java.util.List;

/** The hooks through which the AM serves a merged job. */
public final class LaunchHooks implements HookProvider {
  private static final String JOB_PACKAGE = "org.apache.hadoop.mapreduce.v2.app.job.impl.";
  private static final String ADVICE = "io.splitwarden.launch.hook.LaunchAdvice$";

  @Override
  public List<Hook> hooks() {
    return Arrays.asList(
        Hook.on(
            JOB_PACKAGE + "TaskAttemptImpl",
            "createCommonContainerLaunchContext",
            5,
            ADVICE + "CommonLaunchContext"),
        Hook.on(JOB_PACKAGE + "JobImpl", "makeUberDecision", 1, ADVICE + "UberDecision"));
  }
}
