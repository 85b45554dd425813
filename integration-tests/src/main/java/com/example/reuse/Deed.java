package com.example.reuse;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.net.URLStreamHandlerFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.token.Token;

/** What one map of {@link ProbeJob} does after it has looked around. */
public enum Deed {
  NOTHING,
  SET_PROPERTY,
  PUT_PROPERTY,
  SET_LOCALE,
  SET_TIME_ZONE,
  LEAVE_THREAD,
  SET_URL_FACTORY,
  SET_URL_FACTORY_BY_REFLECTION,
  ADD_TOKEN,
  LEAVE_PROCESS,
  READ_JVM_NAME,
  READ_CONTAINER_NAME,
  /** Has the system loader define a job class, as a library on the cluster might. */
  ESCAPE,
  /** Remembers its JVM on disk, and exits in a JVM that is remembered. */
  EXIT_IN_USED_JVM,
  /** Fails once in a job, and leaves a side file and a process that keeps writing. */
  FAIL_ONCE_UNTIDILY,
  /**
   * Leaves a thread that is no daemon to write a file beside {@code probe.gate}, a little later.
   */
  WRITE_LATER,
  SLEEP_A_SECOND,
  /** Waits until the file named by {@code probe.gate} exists. */
  AWAIT_GATE,
  // The rest act in a task's first attempt only.
  THROW,
  EXIT,
  HALT,
  HANG,
  FILL_HEAP,
  STALL;

  void perform(TaskInputOutputContext<?, ?, ?, ?> task)
      throws IOException, InterruptedException, ReflectiveOperationException {
    if (compareTo(THROW) < 0) {
      leaveTrace(task);
    } else if (task.getTaskAttemptID().getId() == 0) {
      writeSideFile(task);
      fail(task);
    }
  }

  private void leaveTrace(TaskInputOutputContext<?, ?, ?, ?> task)
      throws IOException, InterruptedException, ReflectiveOperationException {
    switch (this) {
      case SET_PROPERTY:
        System.setProperty(Traces.MARK, "");
        break;
      case PUT_PROPERTY:
        System.getProperties().put(Traces.MARK, "");
        break;
      case SET_LOCALE:
        Locale.setDefault(Traces.LOCALE);
        break;
      case SET_TIME_ZONE:
        TimeZone.setDefault(TimeZone.getTimeZone(Traces.TIME_ZONE));
        break;
      case LEAVE_THREAD:
        Thread thread = new Thread(Deed::parkForever, Traces.MARK);
        thread.setDaemon(true);
        thread.start();
        break;
      case SET_URL_FACTORY:
        URL.setURLStreamHandlerFactory(Deed::handlerOf);
        break;
      case SET_URL_FACTORY_BY_REFLECTION:
        URL.class
            .getMethod("setURLStreamHandlerFactory", URLStreamHandlerFactory.class)
            .invoke(null, (URLStreamHandlerFactory) Deed::handlerOf);
        break;
      case ADD_TOKEN:
        Text mark = new Text(Traces.MARK);
        UserGroupInformation.getCurrentUser().addToken(new Token<>(null, null, mark, mark));
        break;
      case LEAVE_PROCESS:
        new ProcessBuilder("sh", "-c", "sleep 60 &").start().waitFor();
        break;
      case READ_JVM_NAME:
        System.out.println(ManagementFactory.getRuntimeMXBean().getName());
        break;
      case READ_CONTAINER_NAME:
        System.out.println(ContainerName.read());
        break;
      case ESCAPE:
        if (Class.forName(Deed.class.getName(), true, ClassLoader.getSystemClassLoader())
            != Deed.class) {
          writeSideFile(task);
        }
        break;
      case EXIT_IN_USED_JVM:
        if (!new File("..", Traces.jvm()).createNewFile()) {
          writeSideFile(task);
          System.exit(3);
        }
        break;
      case FAIL_ONCE_UNTIDILY:
        failOnceUntidily(task);
        break;
      case WRITE_LATER:
        writeLater(task);
        break;
      case SLEEP_A_SECOND:
        Thread.sleep(1000);
        break;
      case AWAIT_GATE:
        awaitGate(task);
        break;
      default:
        break;
    }
  }

  private void fail(TaskInputOutputContext<?, ?, ?, ?> task)
      throws IOException, InterruptedException {
    switch (this) {
      case EXIT:
        System.exit(3);
        break;
      case HALT:
        Runtime.getRuntime().halt(0);
        break;
      case HANG:
        parkForever();
        break;
      case FILL_HEAP:
        for (List<long[]> hoard = new ArrayList<>(); ; ) {
          hoard.add(new long[1 << 22]);
        }
      case STALL:
        for (System.out.println("stalled " + task.getTaskAttemptID()); ; task.progress()) {
          Thread.sleep(100);
        }
      default:
        throw new IOException("thrown on purpose");
    }
  }

  /** Must never reach the output: only runs that do not succeed write it. */
  private static void writeSideFile(TaskInputOutputContext<?, ?, ?, ?> task)
      throws IOException, InterruptedException {
    Path file = new Path(FileOutputFormat.getWorkOutputPath(task), "stray-" + System.nanoTime());
    file.getFileSystem(task.getConfiguration()).create(file).close();
  }

  private static void failOnceUntidily(TaskInputOutputContext<?, ?, ?, ?> task)
      throws IOException, InterruptedException {
    Path once = new Path(task.getConfiguration().get("probe.gate") + "-failed");
    if (once.getFileSystem(task.getConfiguration()).createNewFile(once)) {
      writeSideFile(task);
      String writer = "for i in $(seq 600); do mkdir -p " + Traces.MARK + "; sleep 0.1; done";
      new ProcessBuilder("sh", "-c", writer).start();
      System.exit(3);
    }
  }

  private static void writeLater(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
    int number = task.getTaskAttemptID().getTaskID().getId();
    Path file = new Path(task.getConfiguration().get("probe.gate") + "-" + number);
    FileSystem fs = file.getFileSystem(task.getConfiguration());
    Callable<Boolean> write =
        () -> {
          Thread.sleep(2000);
          return fs.createNewFile(file);
        };
    new Thread(new FutureTask<>(write)).start();
  }

  private static void awaitGate(TaskInputOutputContext<?, ?, ?, ?> task)
      throws IOException, InterruptedException {
    System.out.println("waiting " + task.getTaskAttemptID());
    Path gate = new Path(task.getConfiguration().get("probe.gate"));
    for (FileSystem fs = gate.getFileSystem(task.getConfiguration()); !fs.exists(gate); ) {
      task.progress();
      Thread.sleep(100);
    }
  }

  private static void parkForever() {
    while (true) {
      LockSupport.park();
    }
  }

  private static URLStreamHandler handlerOf(String protocol) {
    return !protocol.equals(Traces.MARK)
        ? null
        : new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL url) throws IOException {
            throw new IOException("nothing is served");
          }
        };
  }
}
