package io.splitwarden.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.log4j.FileAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.PatternLayout;

/** Keeps Hadoop's logging off the standard output. */
final class Logs {
  private static final String PATTERN = "%d{ISO8601} %p %c{2}: %m%n";

  private Logs() {}

  static void sendDaemonsTo(Path file) throws IOException {
    Logger root = Logger.getRootLogger();
    root.removeAllAppenders();
    root.addAppender(new FileAppender(new PatternLayout(PATTERN), file.toString()));
    root.setLevel(Level.INFO);
    // Jersey and Guice log through the JDK, to the console.
    java.util.logging.LogManager.getLogManager().reset();
  }

  /** Makes a client log as in Hadoop's distribution: INFO and above, to the standard error. */
  static void configureClient(Path confDir) throws IOException {
    Files.writeString(
        confDir.resolve("log4j.properties"),
        """
        log4j.rootLogger=INFO,console
        log4j.appender.console=org.apache.log4j.ConsoleAppender
        log4j.appender.console.target=System.err
        log4j.appender.console.layout=org.apache.log4j.PatternLayout
        log4j.appender.console.layout.ConversionPattern=\
        """
            + PATTERN);
  }
}
