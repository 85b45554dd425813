package io.splitwarden.site;

import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.security.UserGroupInformation;

/** Runs a call to Hadoop beside the caller, on a thread that never keeps the JVM alive. */
public final class Background {
  private Background() {}

  /** Starts the action as the current Hadoop user, whom newer Javas do not pass to a new thread. */
  public static <T> Future<T> start(String threadName, PrivilegedExceptionAction<T> action)
      throws IOException {
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    FutureTask<T> task = new FutureTask<>(() -> user.doAs(action));
    Thread thread = new Thread(task, threadName);
    thread.setDaemon(true);
    thread.start();
    return task;
  }
}
