package io.splitwarden.reuse.hook;

import io.splitwarden.reuse.Reuse;
import net.bytebuddy.asm.Advice;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapreduce.v2.app.launcher.ContainerLauncherEvent;

/** The code that {@link ReuseHooks} inlines into Hadoop. */
final class ReuseAdvice {
  private ReuseAdvice() {}

  static final class LauncherEvent {
    private LauncherEvent() {}

    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static boolean enter(
        @Advice.This Object launcher, @Advice.Argument(0) ContainerLauncherEvent event)
        throws IllegalAccessException {
      return Reuse.interceptLauncher(launcher, event);
    }
  }

  static final class TaskCall {
    private TaskCall() {}

    @Advice.OnMethodEnter(skipOn = Advice.OnNonDefaultValue.class)
    static boolean enter(
        @Advice.This TaskUmbilicalProtocol listener, @Advice.Argument(0) Object jvmContext)
        throws Exception {
      return Reuse.interceptTaskCall(listener, jvmContext);
    }
  }

  static final class Launched {
    private Launched() {}

    @Advice.OnMethodExit
    static void exit(@Advice.Argument(0) Object attemptId) {
      Reuse.attemptLaunched(attemptId);
    }
  }

  static final class Succeeded {
    private Succeeded() {}

    @Advice.OnMethodExit
    static void exit(@Advice.Argument(0) Object attemptId) {
      Reuse.attemptSucceeded(attemptId);
    }
  }
}
