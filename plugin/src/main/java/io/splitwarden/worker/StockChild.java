package io.splitwarden.worker;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapred.WrappedJvmID;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.token.Token;

/** The parts of Hadoop's child JVM that are not public, and that a worker calls. */
public final class StockChild {
  public static final String MAIN_CLASS = "org.apache.hadoop.mapred.YarnChild";

  private static final String JVM_CONTEXT = "org.apache.hadoop.mapred.JvmContext";

  private StockChild() {}

  /** Throws if this Hadoop lacks a part; the AM calls it before it starts any worker. */
  public static void check() throws ReflectiveOperationException {
    childMethod("main", 1);
    childMethod("configureTask", 4);
    childMethod("setEncryptedSpillKeyIfRequired", 1);
    Members.method(Task.class, "taskCleanup", 1);
    jvmContextConstructor();
  }

  static void runToEnd(String[] arguments) throws Exception {
    Members.call(childMethod("main", 1), null, (Object) arguments);
  }

  /** Fits the configuration to the task and to this node, and writes it to job.xml. */
  static void configure(JobConf job, Task task, Credentials credentials, Token<?> jobToken)
      throws Exception {
    Members.call(childMethod("configureTask", 4), null, job, task, credentials, jobToken);
  }

  static void passSpillKeyToCurrentUser(Task task) throws Exception {
    Members.call(childMethod("setEncryptedSpillKeyIfRequired", 1), null, task);
  }

  static void abort(Task task, TaskUmbilicalProtocol umbilical) throws Exception {
    Members.call(Members.method(Task.class, "taskCleanup", 1), task, umbilical);
  }

  /** The argument of {@code getTask}. */
  static Object jvmContext(WrappedJvmID jvm, String processId) throws ReflectiveOperationException {
    return jvmContextConstructor().newInstance(jvm, processId);
  }

  private static Method childMethod(String name, int argumentCount)
      throws ReflectiveOperationException {
    return Members.method(Members.type(MAIN_CLASS), name, argumentCount);
  }

  private static Constructor<?> jvmContextConstructor() throws ReflectiveOperationException {
    Constructor<?> constructor =
        Members.type(JVM_CONTEXT)
            .getDeclaredConstructor(WrappedJvmID.class.getSuperclass(), String.class);
    constructor.setAccessible(true);
    return constructor;
  }
}
