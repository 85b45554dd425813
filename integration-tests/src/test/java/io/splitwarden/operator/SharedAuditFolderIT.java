package io.splitwarden.operator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import io.splitwarden.audit.AuditLog;
import io.splitwarden.audit.AuditStore;
import io.splitwarden.audit.JobRecords;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.cli.Main;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.security.PrivilegedExceptionAction;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.log4j.LogManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Several users in one audit folder, on HDFS with permissions on. */
class SharedAuditFolderIT {
  private static final String SUPERUSER = System.getProperty("user.name");

  private Workspace workspace;
  private Configuration conf;
  private Path audit;

  @BeforeEach
  void open() throws IOException {
    workspace = SharedCluster.workspace("shared-audit");
    conf = workspace.configuration();
    conf.set("fs.permissions.umask-mode", "077");
    audit = workspace.auditDir();
  }

  @AfterEach
  void letTheClusterLogAgain() {
    LogManager.getLoggerRepository().setThreshold("ALL");
  }

  @Test
  void theDefaultFolderNeedsNoSetUpAndServesTheSecondUser() throws Exception {
    audit = new Path(AuditStore.DEFAULT_DIR);
    workspace.fs().delete(audit, true);

    assertThat(as("alice", () -> AuditLog.write(conf, null, plan(1, "alice")))).isEmpty();
    assertThat(as("bob", () -> AuditLog.write(conf, null, plan(2, "bob")))).isEmpty();

    assertThat(command("bob", "report")).contains(id(1), id(2)).doesNotContain("could not be used");
    assertThat(command("bob", "doctor")).containsPattern("WARN +audit +alice owns .*\n.*chown");
  }

  @Test
  void noUserCanChangeOrRemoveAnothersRecords() throws Exception {
    assertThat(write(1, "alice")).isEmpty();
    Path file = workspace.fs().listFiles(audit, true).next().getPath();

    try (FileSystem bobs = as("bob", () -> FileSystem.newInstance(conf))) {
      for (Path path : List.of(file, file.getParent(), new Path(audit, "alice"))) {
        assertThatThrownBy(() -> bobs.delete(path, true))
            .isInstanceOf(AccessControlException.class);
      }
      assertThatThrownBy(() -> bobs.create(file, true)).isInstanceOf(AccessControlException.class);
    }
    assertThat(command(SUPERUSER, "doctor")).contains("sticky bit guards", "0 failures");
  }

  @Test
  void takingAnothersFolderOrNameNeitherLocksOutNorGoesUnnoticed() throws Exception {
    try (FileSystem bobs = as("bob", () -> FileSystem.newInstance(conf))) {
      try (OutputStream out = bobs.create(new Path(audit, "alice/1767225600000-0/fake.jsonl"))) {
        out.write(new Gson().toJson(plan(9, "alice")).getBytes(UTF_8));
      }
      bobs.setPermission(new Path(audit, "alice"), new FsPermission((short) 0777));
    }

    assertThat(write(1, "alice")).isEmpty();

    assertThat(workspace.fs().getFileStatus(new Path(audit, "alice~1")).getOwner())
        .isEqualTo("alice");
    assertThat(command(SUPERUSER, "report"))
        .contains(id(1), "fake.jsonl:1: impostor: written by bob in the name of alice")
        .doesNotContain(id(9));
    assertThat(recordsOf(1)).hasSize(1);
    assertThat(recordsOf(9)).isEmpty();
    assertThat(command(SUPERUSER, "doctor")).containsPattern("FAIL +audit .*/alice belongs to bob");
    assertThat(command(SUPERUSER, "compact", "--older-than=0s")).contains("impostor");
    assertThat(recordsOf(9)).isEmpty();
  }

  @Test
  void compactionKeepsEachUsersRecordsTheirOwn() throws Exception {
    for (int job = 1; job <= 4; job++) {
      assertThat(write(job, job <= 2 ? "alice" : "bob")).isEmpty();
    }

    assertThat(command("bob", "compact", "--older-than=0s")).contains("moved 2", "denied");
    assertThat(command(SUPERUSER, "compact", "--older-than=0s")).contains("moved 2");
    assertThat(write(5, "alice")).isEmpty();
    assertThat(command("alice", "compact", "--older-than=0s", "--user=alice")).contains("moved 3");

    assertThat(workspace.fs().getContentSummary(audit).getFileCount()).isEqualTo(2);
    assertThat(command("bob", "report")).contains("5 jobs").doesNotContain("could not be used");
    assertThat(recordsOf(1)).hasSize(1);
  }

  @Test
  void aClusterWithJobAclsKeepsRecordsPrivate() throws Exception {
    conf.setBoolean("mapreduce.cluster.acls.enabled", true);
    audit = workspace.path("private");
    assertThat(write(1, "alice")).isEmpty();
    assertThat(write(2, "bob")).isEmpty();

    assertThat(as("bob", () -> recordsOf(1))).isEmpty();
    assertThat(as("alice", () -> recordsOf(1))).hasSize(1);
    assertThat(command("bob", "report", "--user=bob")).contains(id(2)).doesNotContain(id(1));
  }

  @Test
  void aFullOrClosedFolderIsReportedAndLeftClean() throws Exception {
    DistributedFileSystem hdfs = (DistributedFileSystem) workspace.fs();
    hdfs.setQuota(audit, Long.MAX_VALUE, 1);
    assertThat(write(1, "alice").orElseThrow()).contains("quota");
    assertThat(hdfs.getContentSummary(audit).getFileCount()).isZero();

    hdfs.setPermission(audit, new FsPermission((short) 0755));
    assertThat(write(2, "bob").orElseThrow()).contains("Permission denied");
    assertThat(command("bob", "doctor"))
        .containsPattern("FAIL +audit +cannot write.*\n.*hadoop fs -chmod 1777 hdfs:");
  }

  @Test
  @Tag("long")
  void aNameNodeThatNeverAnswersIsGivenUpOn() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      audit = new Path("hdfs://127.0.0.1:" + silent.getLocalPort() + "/audit");

      assertThat(write(1, "alice").orElseThrow()).contains("did not answer within 10 s");
    }
  }

  private Optional<String> write(int job, String user) throws Exception {
    return as(user, () -> AuditLog.write(conf, audit.toString(), plan(job, user)));
  }

  private List<PlanRecord> recordsOf(int job) throws IOException {
    return JobRecords.find(conf, audit.toString(), id(job), "alice")
        .records(PlanRecord.EVENT, PlanRecord.class);
  }

  /** All that the command prints. It is told of HDFS only. */
  private String command(String user, String... words) throws Exception {
    Stream<String> site =
        Stream.of("-fs", conf.get("fs.defaultFS"), "-jt", "local", "--audit-dir=" + audit);
    String[] args = Stream.concat(Stream.of(words), site).toArray(String[]::new);
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed);
    as(user, () -> Main.run(out, out, args));
    return printed.toString();
  }

  private static <T> T as(String user, PrivilegedExceptionAction<T> action) throws Exception {
    return UserGroupInformation.createRemoteUser(user).doAs(action);
  }

  private static String id(int job) {
    return "job_1767225600000_000" + job;
  }

  private static PlanRecord plan(int job, String user) {
    PlanRecord record = new PlanRecord();
    record.jobId = id(job);
    record.user = user;
    return record;
  }
}
