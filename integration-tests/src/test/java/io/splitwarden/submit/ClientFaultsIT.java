package io.splitwarden.submit;

import static io.splitwarden.harness.AuditTrail.mapsAfter;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.drivers.SubmitsOften;
import com.example.jobs.WordCount;
import io.splitwarden.harness.Await;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.io.OutputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Scanner;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Broken policies, and clients that live long or submit a lot. */
class ClientFaultsIT {
  private static Path input(Workspace workspace) {
    return workspace.writeFiles("in", 4, file -> SampleText.lines(file, 2));
  }

  @Test
  void onErrorDecidesWhatABrokenPolicyDoes() throws Exception {
    Workspace workspace = Workspace.local("broken-policy");
    Path in = input(workspace);
    Path out = workspace.path("out");

    ClientRun rejected =
        workspace
            .client()
            .agent()
            .cap(2)
            .policy("max-map", 3)
            .policy("on-error", "reject")
            .run(WordCount.class, in, out);
    assertThat(rejected.exitCode()).isNotZero();
    assertThat(rejected.stderr())
        .contains("mapred-site.xml", "splitwarden.max-map = \"3\"", "splitwarden.max-maps?");
    assertThat(workspace.fs().exists(out)).isFalse();

    ClientRun ran =
        workspace
            .client()
            .agent()
            .cap(2)
            .policy("max-map", 3)
            .run(WordCount.class, in, out)
            .succeeded();
    assertThat(ran.stderr()).contains("no policy was applied", "number of splits:4");
    assertThat(workspace.audit().records("plan"))
        .extracting(plan -> plan.get("action").getAsString())
        .containsExactlyInAnyOrder("reject", "none");
  }

  @Test
  void aLongLivedClientFollowsThePolicyFileThroughAnEdit() throws Exception {
    Workspace workspace = Workspace.local("edited-policy");
    java.nio.file.Path file = workspace.localPath("policy.xml");
    String policy =
        """
        <configuration>
          <property><name>splitwarden.mode</name><value>cap</value></property>
          <property><name>splitwarden.max-maps</name><value>2</value></property>
        </configuration>
        """;
    Client settings =
        workspace.client().jvmOption("-javaagent:" + Build.splitwardenJar() + "=" + file);
    try (ClientRun client = settings.start(SubmitsOften.class, input(workspace))) {
      for (String saved : List.of(policy, policy.substring(0, 100), policy.replace('2', '3'))) {
        Files.writeString(file, saved);
        submit(client, 1);
      }

      assertThat(client.stderr())
          .containsSubsequence(
              "number of splits:2", "not a complete", "number of splits:4", "number of splits:3");
    }
  }

  @Test
  @Tag("long")
  void aThousandSubmitsLeakNothing() throws Exception {
    Workspace workspace = SharedCluster.workspace("many-submits");
    Client settings = workspace.client().agent().cap(2).timeout(Duration.ofMinutes(20));
    try (ClientRun client = settings.start(SubmitsOften.class, input(workspace))) {
      Footprint early = submit(client, 100);
      Footprint late = early;
      for (int round = 0; round < 9; round++) {
        late = submit(client, 100);
      }

      assertThat(late.threads()).isLessThanOrEqualTo(early.threads() + 5);
      assertThat(late.openFiles()).isLessThanOrEqualTo(early.openFiles() + 20);
      assertThat(late.classes()).isLessThanOrEqualTo(early.classes() + 200);
      assertThat(late.heapBytes()).isLessThanOrEqualTo(early.heapBytes() + (8 << 20));
      assertThat(workspace.audit().records("plan"))
          .hasSize(1000)
          .allMatch(plan -> mapsAfter(plan) == 2);
    }
  }

  @Test
  @Tag("long")
  void aClientKilledMidSubmitLeavesOnlyWholeRecords() throws Exception {
    Workspace workspace = SharedCluster.workspace("killed-client");
    Path in = input(workspace);
    for (int kill = 0; kill < 4; kill++) {
      try (ClientRun client = workspace.client().agent().cap(2).start(SubmitsOften.class, in)) {
        submit(client, 1);
        ask(client, 1000);
        Thread.sleep(200 + 37L * kill);
        client.process().destroyForcibly().waitFor();
      }
    }

    assertThat(workspace.audit().records("plan"))
        .hasSizeGreaterThanOrEqualTo(4)
        .allMatch(plan -> mapsAfter(plan) == 2);
    assertThat(workspace.client().splitwarden("report").exitCode()).isZero();
  }

  private static void ask(ClientRun client, int jobs) throws Exception {
    OutputStream commands = client.process().getOutputStream();
    commands.write((jobs + "\n").getBytes(UTF_8));
    commands.flush();
  }

  private static Footprint submit(ClientRun client, int jobs) throws Exception {
    int printed = client.stdout().length();
    ask(client, jobs);
    Await.until("the submits", () -> client.stdout().substring(printed).endsWith("\n"));
    Scanner line = new Scanner(client.stdout().substring(printed));
    return new Footprint(line.nextInt(), line.nextInt(), line.nextInt(), line.nextLong());
  }

  /** What the client prints after each round of submits. */
  private record Footprint(int threads, int openFiles, int classes, long heapBytes) {}
}
