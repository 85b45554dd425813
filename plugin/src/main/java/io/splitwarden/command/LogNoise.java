package io.splitwarden.command;

/** Keeps Hadoop's log out of a command's output. */
public final class LogNoise {
  private LogNoise() {}

  /** By reflection, because Hadoop's shaded client comes without log4j. */
  public static void silence() {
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
