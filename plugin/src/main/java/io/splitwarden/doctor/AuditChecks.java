package io.splitwarden.doctor;

import io.splitwarden.audit.AuditStore;
import io.splitwarden.audit.Deadline;
import io.splitwarden.audit.UserFolders;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.text.Failures;
import java.io.IOException;
import java.time.Duration;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Whether a record can be written. Like a first job, this makes the folder if it is missing. */
final class AuditChecks {
  private static final Deadline DEADLINE = new Deadline("the file system", Duration.ofSeconds(15));

  private AuditChecks() {}

  static Findings run(Configuration conf, String folder) {
    try {
      return DEADLINE.call(() -> examine(conf, folder));
    } catch (IOException e) {
      Findings findings = new Findings("audit");
      findings.fail(
          "cannot reach " + folder + ": " + Failures.describe(e),
          "check fs.defaultFS and splitwarden.audit.dir, that the file system is up, and that you may"
              + " enter the folder's parents");
      return findings;
    }
  }

  private static Findings examine(Configuration conf, String folder) throws IOException {
    Findings findings = new Findings("audit");
    try (AuditStore store = AuditStore.open(conf, folder)) {
      boolean isLocal = store.root().toUri().getScheme().equals("file");
      tryWriting(store, isLocal, findings);
      if (isLocal && JobDescriptions.runsOnYarn(conf)) {
        findings.warn(
            store.root() + " is a local path, so each AM writes its record on its own node",
            "set splitwarden.audit.dir to a folder on HDFS, unless every node mounts this one");
      }
      if ((isLocal || store.knowsOwners()) && store.fileSystem().exists(store.root())) {
        new SharingChecks(store, findings).run();
      }
    }
    return findings;
  }

  private static void tryWriting(AuditStore store, boolean isLocal, Findings findings)
      throws IOException {
    Path root = store.root();
    boolean existed = store.fileSystem().exists(root);
    try {
      new UserFolders(store).probe();
      findings.ok(
          (existed ? "" : "created ")
              + root
              + (existed ? " takes" : ", which takes")
              + " your records");
    } catch (IOException e) {
      String shell = isLocal ? "" : "hadoop fs -";
      String path = SharingChecks.shellWord(store, root);
      findings.fail(
          "cannot write under " + root + ": " + Failures.describe(e),
          String.format(
              "free it if it is full or read-only; else, as the superuser: %1$smkdir -p %2$s &&"
                  + " %1$schmod 1777 %2$s",
              shell, path));
    }
  }
}
