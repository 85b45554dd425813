package io.splitwarden.worker;

import io.splitwarden.worker.Request.Kind;
import java.io.File;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapred.JvmTask;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.StringUtils;
import org.apache.hadoop.yarn.api.ApplicationConstants.Environment;

/** Runs one attempt with Hadoop's own child and nothing in its way, as on stock Hadoop. */
final class PlainJvm {
  private PlainJvm() {}

  /** Returns the AM's word on what follows this JVM. */
  static JvmTask run(String attempt, Arguments arguments, ThisContainer container)
      throws Exception {
    deleteEarlierOutput(attempt);
    TaskLogs.markStreams(attempt);
    StrayThreads threads = new StrayThreads();
    StockChild.runToEnd(arguments.forStockChild(attempt));

    Thread.currentThread().setContextClassLoader(PlainJvm.class.getClassLoader());
    Configuration job = container.folder.readJob();
    threads.awaitWork(job);
    Optional<String> obstacle =
        Findings.first(() -> container.obstacle(true), container.identity::renew);
    Request request =
        obstacle
            .map(why -> new Request(Kind.LEAVING, why))
            .orElse(new Request(Kind.SPENT, "a fresh JVM runs one task"));
    Credentials credentials = UserGroupInformation.getLoginUser().getCredentials();
    return new Master(arguments, job, credentials).ask(request);
  }

  /** A warm JVM may have begun this attempt; its spills must not be taken for the new ones. */
  private static void deleteEarlierOutput(String attempt) {
    for (String disk :
        StringUtils.getTrimmedStrings(System.getenv(Environment.LOCAL_DIRS.name()))) {
      FileUtil.fullyDelete(new File(disk, "output/" + attempt));
      File[] spills = new File(disk).listFiles((any, name) -> name.contains(attempt + "_spill_"));
      for (File spill : spills == null ? new File[0] : spills) {
        FileUtil.fullyDelete(spill);
      }
    }
  }
}
