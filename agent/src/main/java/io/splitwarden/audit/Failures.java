package io.splitwarden.audit;

import io.splitwarden.text.Plain;
import java.lang.reflect.UndeclaredThrowableException;
import java.net.UnknownHostException;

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
    // A remote exception carries the server's stack trace in its message.
    String line = message.trim().split("\\R", 2)[0].replaceFirst(";? +For more details see.*", "");
    return Plain.line(saysTooLittle(failure) ? failure.getClass().getName() + ": " + line : line);
  }

  private static boolean saysTooLittle(Throwable failure) {
    return failure instanceof Error
        || failure instanceof ReflectiveOperationException
        || failure instanceof UnknownHostException
        || failure instanceof java.nio.file.FileSystemException;
  }
}
