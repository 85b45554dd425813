package io.splitwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;

/**
 * Holds HotSpot's optimizing compiler back while {@code plan} starts: most runs end before its work
 * could pay. It is done from inside because {@code hadoop jar} takes no JVM option from a jar.
 */
final class QuickCompiler implements Runnable {
  private static final String DIRECTIVE = "[{match: \"*.*\", c2: {Exclude: true}}]";

  /** A run that lasts longer has a large input, and gets the compiler back. */
  private static final long HELD_MILLIS = 1500;

  private QuickCompiler() {}

  /** A driver's JVM is left as it is. */
  static void chooseFor(String... args) {
    for (String word : args) {
      if (word.startsWith("--jar") || word.equals("--help") || word.equals("-h")) {
        return;
      }
    }
    if (args.length > 1 && args[0].equals("plan")) {
      Thread thread = new Thread(new QuickCompiler(), "splitwarden-compiler");
      thread.setDaemon(true);
      thread.start();
    }
  }

  @Override
  public void run() {
    try {
      MBeanServer jvm = ManagementFactory.getPlatformMBeanServer();
      ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
      Path file = Files.createTempFile("splitwarden", ".json");
      file.toFile().deleteOnExit();
      Files.write(file, DIRECTIVE.getBytes(UTF_8));
      jvm.invoke(
          commands,
          "compilerDirectivesAdd",
          new Object[] {new String[] {file.toString()}},
          new String[] {String[].class.getName()});
      Thread.sleep(HELD_MILLIS);
      jvm.invoke(commands, "compilerDirectivesRemove", null, null);
    } catch (IOException | JMException | InterruptedException | RuntimeException e) {
      // Java 8 and other JVMs have no such commands, and the run is only slower.
    }
  }
}
