package io.splitwarden.agent;

import io.splitwarden.hook.Hooks;
import io.splitwarden.hook.Installation;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** The {@code -javaagent} entry point. It runs before every Hadoop command, so it does little. */
public final class SplitwardenAgent {
  private SplitwardenAgent() {}

  /** Starts watching for Hadoop's classes. The argument, if any, names the policy file. */
  public static void premain(@Nullable String argument, Instrumentation instrumentation) {
    try {
      if (Installation.register(argument, instrumentation)) {
        Hooks.watch(instrumentation);
      }
    } catch (Throwable failure) {
      System.err.println("Splitwarden could not start, so no policy is applied: " + failure);
    }
  }
}
