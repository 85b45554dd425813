package io.splitwarden.command;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.slf4j.LoggerFactory;

/** Keeps Hadoop's log out of a command's output. */
final class LogNoise {
  private LogNoise() {}

  /** Synchronized, since two threads that swap standard error could lose it. */
  static synchronized void silence() {
    silenceLog4j();
    // SLF4J reports on its bindings straight to standard error when it is first used.
    PrintStream err = System.err;
    System.setErr(new PrintStream(new ByteArrayOutputStream()));
    try {
      LoggerFactory.getILoggerFactory();
    } finally {
      System.setErr(err);
    }
  }

  /** By reflection, because Hadoop's shaded client comes without log4j. */
  private static void silenceLog4j() {
    try {
      Object repository =
          Class.forName("org.apache.log4j.LogManager")
              .getMethod("getLoggerRepository")
              .invoke(null);
      repository.getClass().getMethod("setThreshold", String.class).invoke(repository, "OFF");
    } catch (ReflectiveOperationException e) {
      // Another logging library keeps the settings that its user gave it.
    }
  }
}
