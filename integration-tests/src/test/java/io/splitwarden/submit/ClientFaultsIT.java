package io.splitwarden.submit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.drivers.SubmitsAtOnce;
import com.example.jobs.WordCount;
import com.example.rebalance.SubmitsOften;
import com.google.gson.JsonObject;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Broken policies, and clients that live long or submit a lot. */
class ClientFaultsIT {
  private static Path input(Workspace workspace) {
    return workspace.writeFiles("in", 4, file -> SampleText.lines(file, 2));
  }

  private static int mapsAfter(JsonObject plan) {
    return plan.getAsJsonObject("after").get("maps").getAsInt();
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
      long[] early = submit(client, 100);
      long[] late = early;
      for (int round = 0; round < 9; round++) {
        late = submit(client, 100);
      }

      assertThat(late[0]).as("threads").isLessThanOrEqualTo(early[0] + 5);
      assertThat(late[1]).as("open files").isLessThanOrEqualTo(early[1] + 20);
      assertThat(late[2]).as("classes").isLessThanOrEqualTo(early[2] + 200);
      assertThat(late[3]).as("live heap").isLessThanOrEqualTo(early[3] + (8 << 20));
      assertThat(workspace.audit().records("plan"))
          .hasSize(1000)
          .allMatch(plan -> mapsAfter(plan) == 2);
    }
  }

  @Test
  @Tag("long")
  void fiftyThreadsGetFiftyPlans() throws Exception {
    Workspace workspace = Workspace.local("fifty-threads");
    List<Object> args = new ArrayList<>(List.of(workspace.path("out")));
    for (int job = 0; job < 50; job++) {
      String word = "word" + job + "\n";
      args.add(workspace.writeFiles("in" + job, 3 + job % 5, file -> word));
    }

    workspace.client().agent().cap(2).run(SubmitsAtOnce.class, args.toArray()).succeeded();

    for (int job = 0; job < 50; job++) {
      assertThat(workspace.read(workspace.path("out/in" + job)))
          .containsEntry("part-r-00000", "word" + job + "\t" + (3 + job % 5) + "\n");
    }
    assertThat(workspace.audit().records("plan"))
        .hasSize(50)
        .allMatch(plan -> mapsAfter(plan) == 2);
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

  /** Returns the figures that the client prints once it has submitted that many jobs. */
  private static long[] submit(ClientRun client, int jobs) throws Exception {
    String before = client.stdout();
    ask(client, jobs);
    Await.until("the submits", () -> client.stdout().substring(before.length()).endsWith("\n"));
    return Arrays.stream(client.stdout().substring(before.length()).strip().split(" ", -1))
        .mapToLong(Long::parseLong)
        .toArray();
  }
}
