package io.splitwarden.hook;

import java.io.File;
import java.lang.instrument.Instrumentation;
import java.net.URISyntaxException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the agent was put into this JVM. */
public final class Installation {
  private static volatile @Nullable Instrumentation instrumentation;
  private static volatile @Nullable String argument;

  private Installation() {}

  /** Returns false if the agent is already installed: shell profiles often list it twice. */
  public static synchronized boolean register(@Nullable String given, Instrumentation jvm) {
    if (argument == null && given != null && !given.trim().isEmpty()) {
      argument = given.trim();
    }
    if (instrumentation != null) {
      return false;
    }
    instrumentation = jvm;
    return true;
  }

  /** The text after {@code =} in the {@code -javaagent} option. */
  public static Optional<String> argument() {
    return Optional.ofNullable(argument);
  }

  /** Empty when the jar is only on the class path. */
  public static Optional<Instrumentation> instrumentation() {
    return Optional.ofNullable(instrumentation);
  }

  /** The jar that this class came from. */
  public static File jar() {
    try {
      return new File(
          Installation.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("cannot tell where splitwarden.jar is", e);
    }
  }
}
