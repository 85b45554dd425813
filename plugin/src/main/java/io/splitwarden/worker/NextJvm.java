package io.splitwarden.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Optional;

/**
 * An order that a JVM leaves for its successor. When a JVM ends, for whatever cause, the
 * container's shell starts another if it finds an order, and otherwise exits as the JVM did.
 */
public final class NextJvm {
  static final NextJvm WARM = new NextJvm("");

  private static final Path PLACED = Paths.get(WorkFolder.OWN_FOLDER, "next-jvm");
  private static final Path TAKEN = Paths.get(WorkFolder.OWN_FOLDER, "this-jvm");

  private final String attempt;

  private NextJvm(String attempt) {
    this.attempt = attempt;
  }

  static NextJvm plain(String attempt) {
    return new NextJvm(attempt);
  }

  /** Repeats a command while orders are left. The NodeManager puts the result in double quotes. */
  public static String shellLoop(String command) {
    String takeOrder = "mv -f " + PLACED + " " + TAKEN + " 2>/dev/null";
    return "while true; do " + command + "; status=\\$?; " + takeOrder + " || exit \\$status; done";
  }

  /** The order that started this JVM; the container's first JVM has none. */
  static Optional<NextJvm> taken() throws IOException {
    return Files.exists(TAKEN)
        ? Optional.of(new NextJvm(new String(Files.readAllBytes(TAKEN), UTF_8)))
        : Optional.empty();
  }

  static void withdraw() throws IOException {
    Files.deleteIfExists(PLACED);
  }

  void place() throws IOException {
    Files.write(PLACED, attempt.getBytes(UTF_8));
  }

  /** The attempt that a plain JVM is to run; empty for a warm one. */
  Optional<String> plainAttempt() {
    return attempt.isEmpty() ? Optional.empty() : Optional.of(attempt);
  }
}
