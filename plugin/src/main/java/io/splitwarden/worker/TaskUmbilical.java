package io.splitwarden.worker;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;

/**
 * Stands between one task and the AM. It decides whether the attempt is settled by this run or can
 * still start again elsewhere. A proxy, because the protocol differs between Hadoop's releases.
 */
final class TaskUmbilical implements InvocationHandler {
  /**
   * The AM grants a commit within moments, and Hadoop would sleep a second before it asks again.
   */
  private static final long LONGEST_COMMIT_PAUSE_MILLIS = 256;

  private enum Fate {
    OPEN,
    SETTLED_HERE,
    ABANDONED
  }

  private final TaskUmbilicalProtocol master;
  private final JobClassWatch watch;
  private final boolean pingsShowLife;
  private Fate fate = Fate.OPEN;
  private volatile long lastProgressNanos = System.nanoTime();

  TaskUmbilical(TaskUmbilicalProtocol master, JobClassWatch watch, boolean pingsShowLife) {
    this.master = master;
    this.watch = watch;
    this.pingsShowLife = pingsShowLife;
  }

  TaskUmbilicalProtocol proxy() {
    Class<?>[] protocol = {TaskUmbilicalProtocol.class};
    return (TaskUmbilicalProtocol)
        Proxy.newProxyInstance(TaskUmbilical.class.getClassLoader(), protocol, this);
  }

  /** Bars this run from ending the attempt; false if it has begun to. */
  synchronized boolean tryAbandon() {
    if (fate == Fate.OPEN) {
      fate = Fate.ABANDONED;
    }
    return fate == Fate.ABANDONED;
  }

  long silentMillis() {
    return NANOSECONDS.toMillis(System.nanoTime() - lastProgressNanos);
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments) throws Exception {
    switch (method.getName()) {
      case "canCommit":
        return awaitCommit(method, arguments);
      case "commitPending":
      case "done":
      case "preempted":
      case "fatalError":
        settle();
        break;
      case "statusUpdate":
        if (arguments[1] != null || pingsShowLife) {
          lastProgressNanos = System.nanoTime();
        }
        break;
      default:
        break;
    }
    return Members.call(method, master, arguments);
  }

  private synchronized void settle() throws IOException {
    if (fate == Fate.OPEN) {
      Optional<String> escape = watch.escape();
      fate = escape.isPresent() ? Fate.ABANDONED : Fate.SETTLED_HERE;
    }
    if (fate == Fate.ABANDONED) {
      // Not an IOException, which Hadoop would answer by trying again and then by exiting.
      throw new IllegalStateException("this attempt starts again in a fresh JVM");
    }
    NextJvm.withdraw();
  }

  private boolean awaitCommit(Method canCommit, Object[] arguments) throws Exception {
    for (long pause = 1; !(Boolean) Members.call(canCommit, master, arguments); pause *= 2) {
      if (pause > LONGEST_COMMIT_PAUSE_MILLIS) {
        return false;
      }
      Thread.sleep(pause);
    }
    return true;
  }
}
