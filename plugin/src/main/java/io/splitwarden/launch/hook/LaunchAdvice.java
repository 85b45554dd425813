package io.splitwarden.launch.hook;

import io.splitwarden.launch.InsideAppMaster;
import io.splitwarden.launch.MergedLaunch;
import java.io.IOException;
import net.bytebuddy.asm.Advice;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.jspecify.annotations.Nullable;

/** The code that {@link LaunchHooks} inlines into the AM. */
final class LaunchAdvice {
  private LaunchAdvice() {}

  static final class CommonLaunchContext {
    private CommonLaunchContext() {}

    @Advice.OnMethodExit
    static void exit(
        @Advice.Argument(1) Configuration conf, @Advice.Return ContainerLaunchContext context)
        throws IOException {
      MergedLaunch.prepare(conf, context);
    }
  }

  static final class UberDecision {
    private UberDecision() {}

    @Advice.OnMethodEnter
    static boolean enter(
        @Advice.This Object job,
        @Advice.FieldValue("conf") Configuration conf,
        @Advice.FieldValue("applicationAttemptId") ApplicationAttemptId attempt) {
      return InsideAppMaster.beforeDecision(job, conf, attempt);
    }

    @Advice.OnMethodExit
    static void exit(
        @Advice.Enter boolean asked,
        @Advice.This Object job,
        @Advice.FieldValue("conf") Configuration conf) {
      InsideAppMaster.afterDecision(asked, job, conf);
    }
  }

  static final class UberTask {
    private UberTask() {}

    @Advice.OnMethodExit(onThrowable = Throwable.class)
    static void exit(@Advice.Thrown @Nullable Throwable failure) {
      InsideAppMaster.taskEnded(failure);
    }
  }

  static final class CommitPending {
    private CommitPending() {}

    @Advice.OnMethodExit
    static void exit(@Advice.Argument(0) TaskAttemptID attempt) throws InterruptedException {
      InsideAppMaster.commitRequested(attempt);
    }
  }

  static final class WebApp {
    private WebApp() {}

    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static boolean enter() {
      return InsideAppMaster.withoutWebApp();
    }
  }
}
