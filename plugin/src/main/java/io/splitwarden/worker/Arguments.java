package io.splitwarden.worker;

import java.net.InetSocketAddress;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.net.NetUtils;

/** A worker's command line: its two own arguments, then the four of Hadoop's child. */
final class Arguments {
  private final boolean startsPlain;
  private final long containerBytes;
  private final String host;
  private final String port;
  private final String firstAttempt;
  private final String jvmId;

  Arguments(String[] words) {
    startsPlain = Boolean.parseBoolean(words[0]);
    containerBytes = Long.parseLong(words[1]) << 20;
    host = words[2];
    port = words[3];
    firstAttempt = words[4];
    jvmId = words[5];
  }

  NextJvm firstJvm() {
    return startsPlain ? NextJvm.plain(firstAttempt) : NextJvm.WARM;
  }

  long containerBytes() {
    return containerBytes;
  }

  InetSocketAddress masterAddress() {
    return NetUtils.createSocketAddrForHost(host, Integer.parseInt(port));
  }

  TaskAttemptID firstAttempt() {
    return TaskAttemptID.forName(firstAttempt);
  }

  long jvmId() {
    return Long.parseLong(jvmId);
  }

  /** The arguments that stock Hadoop would have given this attempt's JVM. */
  String[] forStockChild(String attempt) {
    return new String[] {host, port, attempt, jvmId};
  }
}
