package io.splitwarden.agent;

import io.splitwarden.hook.Hooks;
import io.splitwarden.hook.Installation;
import java.lang.instrument.Instrumentation;
import org.jspecify.annotations.Nullable;

/** The {@code -javaagent} entry point. It runs before every Hadoop command, so it does little. */
public final class SplitwardenAgent {
  /** Hadoop's own commands for files and for YARN, which submit no job. */
  private static final String[] SHELLS = {
    "org.apache.hadoop.fs.FsShell ",
    "org.apache.hadoop.hdfs.tools.",
    "org.apache.hadoop.yarn.client.cli."
  };

  private SplitwardenAgent() {}

  /** Starts watching for Hadoop's classes. The argument, if any, names the policy file. */
  public static void premain(@Nullable String argument, Instrumentation instrumentation) {
    try {
      if (maySubmit(System.getProperty("sun.java.command", ""))
          && Installation.register(argument, instrumentation)) {
        Hooks.watch(instrumentation);
      }
    } catch (Throwable failure) {
      System.err.println("Splitwarden could not start, so no policy is applied: " + failure);
    }
  }

  /** Any transformer, however idle, makes the JVM load every class more slowly. */
  static boolean maySubmit(String mainClassAndArguments) {
    for (String shell : SHELLS) {
      if (mainClassAndArguments.startsWith(shell)) {
        return false;
      }
    }
    return true;
  }
}
