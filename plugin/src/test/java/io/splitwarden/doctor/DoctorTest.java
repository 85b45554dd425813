package io.splitwarden.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.cli.Invocation;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest {
  private static final Path QUEUES = Path.of("../conf/queues/mapred-site.xml");

  @TempDir Path scratch;

  @Test
  void passesASoundSetUpAndShowsTheRuleForAUserAndQueue() throws IOException {
    Invocation run = doctor("--policy", QUEUES, "--user", "bob", "--group=a,b", "--queue", "adhoc");

    assertThat(run.out())
        .contains("user bob (in a, b) in queue adhoc gets rule adhoc: mode cap, max-maps 50")
        .containsPattern("ok +hooks +all \\d+ client hooks attach on Hadoop")
        .containsPattern("ok +hooks +all \\d+ AM hooks attach")
        .containsPattern("ok +hooks +warm containers find all that they need")
        .containsPattern("ok +hooks +the AM can set its allocator's running limit")
        .contains("created file:" + scratch.resolve("audit"), "0 failures");
    assertThat(run.status()).isZero();
    try (Stream<Path> left = Files.walk(scratch)) {
      assertThat(left.filter(Files::isRegularFile)).isEmpty();
    }
  }

  @Test
  void eachFailureComesWithItsFix() throws IOException {
    Path policy = scratch.resolve("mapred-site.xml");
    Files.writeString(policy, Files.readString(QUEUES).replace(">rebalance<", ">rebalanse<"));
    Files.setPosixFilePermissions(
        Files.createDirectory(scratch.resolve("audit")),
        PosixFilePermissions.fromString("rwxrwxrwx"));

    Invocation run =
        doctor(
            "--policy",
            policy,
            "-Dmapreduce.framework.name=yarn",
            "-Dyarn.resourcemanager.address=127.0.0.1:" + closedPort());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .containsPattern("FAIL +policy .*rebalanse.*\n +Fix: correct the file")
        .containsPattern("FAIL +audit .*remove another's records\n +Fix: chmod 1777 /")
        .containsPattern("WARN +audit .*each AM writes its record on its own node")
        .containsPattern(
            "FAIL +cluster .*does not answer.*\n +Fix: .*yarn.resourcemanager.address");
  }

  @Test
  void failsAFolderThatCannotBeWrittenOrReached() throws IOException {
    Files.writeString(scratch.resolve("audit"), "a file is in the way");
    Invocation blocked = doctor("--json");
    Invocation dead = doctor("--audit-dir", "hdfs://127.0.0.1:" + closedPort() + "/audit");

    assertThat(blocked.json().get("ok").getAsBoolean()).isFalse();
    assertThat(blocked.out()).contains("cannot write under", "chmod 1777");
    assertThat(dead.out()).containsPattern("FAIL +audit +cannot reach hdfs:.*refused");
  }

  @Test
  void failsHooksThatDoNotAttachAndAnAgentOptionWithoutItsJar() {
    ClassLoader withoutSubmitter =
        new ClassLoader(getClass().getClassLoader()) {
          @Override
          public InputStream getResourceAsStream(String name) {
            return name.endsWith("/JobSubmitter.class") ? null : super.getResourceAsStream(name);
          }
        };
    Configuration conf = new Configuration(false);
    conf.set("yarn.app.mapreduce.am.admin-command-opts", "-javaagent:/none/splitwarden.jar=/x");

    Findings findings =
        new HookChecks(withoutSubmitter).run(conf, "-Xmx1g -javaagent:/none/splitwarden.jar");

    assertThat(findings.checks.stream().map(check -> check.status + " " + check.message))
        .anyMatch(line -> line.matches("fail .*submitJobInternal.*"))
        .anyMatch(line -> line.startsWith("fail HADOOP_CLIENT_OPTS loads /none/splitwarden.jar,"))
        .anyMatch(line -> line.startsWith("warn every AM loads /none/splitwarden.jar,"));
  }

  @Test
  void failsAnAllocatorWhoseFieldsAreGoneOrOfAnotherType() {
    ClassLoader laterHadoop =
        new ClassLoader(getClass().getClassLoader()) {
          @Override
          public Class<?> loadClass(String name) throws ClassNotFoundException {
            return name.endsWith(".RMContainerAllocator")
                ? ChangedAllocator.class
                : super.loadClass(name);
          }
        };

    Findings findings = new HookChecks(laterHadoop).run(new Configuration(false), "");

    assertThat(findings.checks.stream().map(check -> check.status + " " + check.message))
        .anyMatch(line -> line.matches("fail the AM cannot set .*maxRunningMaps is of type long.*"))
        .anyMatch(line -> line.matches("fail the AM cannot set .*reduceSlowStart.*"));
  }

  static final class ChangedAllocator {
    long maxRunningMaps;
  }

  private Invocation doctor(Object... options) {
    Stream<Object> command = Stream.of("doctor", "--audit-dir", scratch.resolve("audit"));
    return Invocation.of(Stream.concat(command, Stream.of(options)).toArray());
  }

  private static int closedPort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
