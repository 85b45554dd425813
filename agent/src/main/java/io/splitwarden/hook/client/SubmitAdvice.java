package io.splitwarden.hook.client;

import java.io.IOException;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner;
import org.jspecify.annotations.Nullable;

/**
 * The code that is inlined into Hadoop: one static call each, since 2.10's class files predate
 * lambdas. Nothing is suppressed here, because a rejection has to reach the caller.
 */
final class SubmitAdvice {
  private SubmitAdvice() {}

  static final class Submit {
    private Submit() {}

    @Advice.OnMethodEnter
    static void enter(@Advice.Origin Class<?> submitter, @Advice.Argument(0) Object job)
        throws IOException {
      SubmitBridge.submitStarts(submitter, job);
    }

    @Advice.OnMethodExit(onThrowable = Throwable.class)
    static void exit(@Advice.Thrown @Nullable Throwable failure) {
      SubmitBridge.submitEnds(failure);
    }
  }

  static final class WriteSplits {
    private WriteSplits() {}

    @Advice.OnMethodEnter
    static void enter(@Advice.Argument(1) Object submitDir) throws IOException {
      SubmitBridge.current().beforeSplits(submitDir);
    }

    @Advice.OnMethodExit
    static void exit(@Advice.Return(readOnly = false) int maps) throws IOException {
      maps = SubmitBridge.current().mapCount(maps);
    }
  }

  static final class CreateSplitFiles {
    private CreateSplitFiles() {}

    @Advice.OnMethodEnter
    static void enter(
        @Advice.Argument(0) Object submitDir,
        @Advice.Argument(value = 3, readOnly = false, typing = Assigner.Typing.DYNAMIC)
            Object[] splits)
        throws IOException {
      splits = SubmitBridge.current().splitsToWrite(submitDir, splits);
    }
  }

  static final class WriteConf {
    private WriteConf() {}

    @Advice.OnMethodExit
    static void exit() throws IOException {
      SubmitBridge.current().afterJobFile();
    }
  }
}
