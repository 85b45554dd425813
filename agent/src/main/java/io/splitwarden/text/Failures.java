package io.splitwarden.text;

import java.lang.reflect.UndeclaredThrowableException;
import java.net.UnknownHostException;
import java.util.Arrays;
import javax.xml.stream.XMLStreamException;

/** Puts an exception into one line for a person. */
public final class Failures {
  private Failures() {}

  public static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    String message = failure.getMessage();
    if (cause != null
        && (failure instanceof UndeclaredThrowableException || cause.toString().equals(message))) {
      return describe(cause);
    }
    if (message == null || message.trim().isEmpty()) {
      return failure.getClass().getName();
    }
    if (failure instanceof XMLStreamException) {
      // The parser names the file and the place on its second line.
      String whole = Plain.line(message.replaceAll("\\s+", " "));
      return aroseInConfiguration(failure)
          ? "not a complete Hadoop configuration file: " + whole
          : whole;
    }
    // A remote exception carries the server's stack trace in its message.
    String line = message.trim().split("\\R", 2)[0].replaceFirst(";? +For more details see.*", "");
    return Plain.line(saysTooLittle(failure) ? failure.getClass().getName() + ": " + line : line);
  }

  /** Hadoop parses its files at any first use of a setting; a driver may parse XML of its own. */
  private static boolean aroseInConfiguration(Throwable failure) {
    return Arrays.stream(failure.getStackTrace())
        .anyMatch(frame -> frame.getClassName().equals("org.apache.hadoop.conf.Configuration"));
  }

  private static boolean saysTooLittle(Throwable failure) {
    return failure instanceof Error
        || failure instanceof ReflectiveOperationException
        || failure instanceof UnknownHostException
        || failure instanceof java.nio.file.FileSystemException;
  }
}
