package io.splitwarden.reuse;

import io.splitwarden.worker.Members;
import io.splitwarden.worker.Request;
import java.lang.reflect.Method;
import org.apache.hadoop.io.ObjectWritable;
import org.apache.hadoop.ipc.Server;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapred.TaskAttemptListenerImpl;
import org.apache.hadoop.mapred.WrappedJvmID;
import org.jspecify.annotations.Nullable;

/**
 * One {@code getTask} call, held open until there is an answer. The response is deferred, so the
 * RPC handler is free at once and the JVM neither polls nor sleeps.
 */
final class TaskCall {
  private static final ThreadLocal<Boolean> ASKING_STOCK = new ThreadLocal<>();

  private final Object stockListener;
  private final Object jvmContext;
  private final Server.Call call = Server.getCurCall().get();

  TaskCall(Object stockListener, Object jvmContext) {
    this.stockListener = stockListener;
    this.jvmContext = jvmContext;
  }

  /** Throws if this Hadoop lacks what a call needs. */
  static void check() throws ReflectiveOperationException {
    Members.method(Server.Call.class, "setDeferredResponse", 1);
    Class<?> jvmContext = getTask().getParameterTypes()[0];
    Members.field(jvmContext, "jvmId");
    Members.field(jvmContext, "pid");
    Members.method(WrappedJvmID.class.getSuperclass(), "getId", 0);
  }

  /** Whether this thread is in {@link #askStock}, whose call must get through. */
  static boolean isOwn() {
    return ASKING_STOCK.get() != null;
  }

  /** Hadoop numbers a JVM as its container. */
  long containerNumber() throws Exception {
    Object jvmId = Members.read(jvmContext, "jvmId");
    return (Long) Members.call(Members.method(jvmId.getClass(), "getId", 0), jvmId);
  }

  Request request() throws ReflectiveOperationException {
    return Request.decode((String) Members.read(jvmContext, "pid"));
  }

  void hold() {
    call.deferResponse();
  }

  /** Takes the JVM's task from Hadoop, which gives it out once. */
  @Nullable JvmTask askStock() throws Exception {
    ASKING_STOCK.set(true);
    try {
      return (JvmTask) Members.call(getTask(), stockListener, jvmContext);
    } finally {
      ASKING_STOCK.remove();
    }
  }

  void respond(JvmTask reply) {
    call.setDeferredResponse(new ObjectWritable(JvmTask.class, reply));
  }

  private static Method getTask() throws NoSuchMethodException {
    return Members.method(TaskAttemptListenerImpl.class, "getTask", 1);
  }
}
