package io.splitwarden.worker;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.InetSocketAddress;
import java.security.PrivilegedExceptionAction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.ipc.RPC;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.mapred.TaskUmbilicalProtocol;
import org.apache.hadoop.mapred.WrappedJvmID;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.token.Token;

/** A worker's line to the AM: Hadoop's umbilical, authenticated by the job token. */
final class Master {
  private final WrappedJvmID jvm;
  private final Token<?> jobToken;
  private final TaskUmbilicalProtocol umbilical;
  private final Method getTask;

  Master(Arguments arguments, Configuration job, Credentials credentials)
      throws IOException, InterruptedException, NoSuchMethodException {
    JobID jobId = arguments.firstAttempt().getJobID();
    InetSocketAddress address = arguments.masterAddress();
    jvm = new WrappedJvmID(jobId, true, arguments.jvmId());
    jobToken = TokenCache.getJobToken(credentials);
    SecurityUtil.setTokenService(jobToken, address);
    UserGroupInformation caller = UserGroupInformation.createRemoteUser(jobId.toString());
    caller.addToken(jobToken);
    PrivilegedExceptionAction<TaskUmbilicalProtocol> connect =
        () -> RPC.getProxy(TaskUmbilicalProtocol.class, protocolVersion(), address, job);
    umbilical = caller.doAs(connect);
    getTask = Members.method(TaskUmbilicalProtocol.class, "getTask", 1);
  }

  /** Read at run time: the compiler would inline one release's constant. */
  private static long protocolVersion() {
    return RPC.getProtocolVersion(TaskUmbilicalProtocol.class);
  }

  /** Blocks until the AM has an answer. */
  JvmTask ask(Request request) throws Exception {
    return (JvmTask) Members.call(getTask, umbilical, StockChild.jvmContext(jvm, request.encode()));
  }

  TaskUmbilicalProtocol umbilical() {
    return umbilical;
  }

  Token<?> jobToken() {
    return jobToken;
  }
}
