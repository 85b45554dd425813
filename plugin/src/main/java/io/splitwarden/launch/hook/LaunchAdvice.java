package io.splitwarden.launch.hook;

import io.splitwarden.launch.MergedLaunch;
import io.splitwarden.launch.Shortcuts;
import java.io.IOException;
import net.bytebuddy.asm.Advice;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;

/** The code that {@link LaunchHooks} inlines into the AM. */
final class LaunchAdvice {
  private LaunchAdvice() {}

  static final class CommonLaunchContext {
    private CommonLaunchContext() {}

    @Advice.OnMethodExit
    static void exit(
        @Advice.Argument(1) Configuration conf, @Advice.Return ContainerLaunchContext context)
        throws IOException {
      MergedLaunch.addJar(conf, context);
    }
  }

  static final class UberDecision {
    private UberDecision() {}

    @Advice.OnMethodEnter
    static Runnable enter(
        @Advice.FieldValue("conf") Configuration conf,
        @Advice.FieldValue("applicationAttemptId") ApplicationAttemptId attempt) {
      return MergedLaunch.beforeUberDecision(conf, attempt);
    }

    @Advice.OnMethodExit
    static void exit(
        @Advice.Enter Runnable restoreRetries,
        @Advice.FieldValue("conf") Configuration conf,
        @Advice.FieldValue("jobId") Object jobId,
        @Advice.FieldValue("isUber") boolean uber) {
      restoreRetries.run();
      Shortcuts.choose(conf, jobId, uber);
    }
  }

  static final class WebApp {
    private WebApp() {}

    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static boolean enter() {
      return Shortcuts.withoutWebApp();
    }
  }

  static final class Unregistration {
    private Unregistration() {}

    @Advice.OnMethodEnter
    static void enter(@Advice.FieldValue(value = "rmPollInterval", readOnly = false) int millis) {
      millis = Shortcuts.unregistrationPoll(millis);
    }
  }
}
