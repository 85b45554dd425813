package io.splitwarden.site;

import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.security.UserGroupInformation;

/** Runs work beside the caller, on a thread that never keeps the JVM alive. */
public final class Background {
  private Background() {}

  /** Starts the action as the current Hadoop user, whom newer Javas do not pass to a new thread. */
  public static <T> Future<T> start(String threadName, PrivilegedExceptionAction<T> action)
      throws IOException {
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    FutureTask<T> task = new FutureTask<>(() -> user.doAs(action));
    daemon(threadName, task).start();
    return task;
  }

  /** A thread that has not started. */
  public static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }
}
