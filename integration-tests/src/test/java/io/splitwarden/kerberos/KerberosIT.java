package io.splitwarden.kerberos;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.cases.WritesItsSecrets;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Cluster;
import io.splitwarden.harness.Folders;
import io.splitwarden.harness.Workspace;
import io.splitwarden.promise.Inputs;
import io.splitwarden.promise.Program;
import io.splitwarden.promise.Program.Api;
import io.splitwarden.promise.Trial;
import io.splitwarden.versions.Features;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Every feature on a cluster that demands Kerberos, and then what only such a cluster shows. */
class KerberosIT extends Features {
  private static SecureCluster secure;

  @BeforeAll
  static void start() throws Exception {
    secure = new SecureCluster();
  }

  @AfterAll
  static void stop() {
    secure.close();
  }

  @Override
  protected Cluster cluster() {
    return secure.cluster();
  }

  @Override
  protected Client prepare(Client client) {
    return secure.logIn(client);
  }

  @Test
  void aProxyUsersJobsAreCappedAndRecordedUnderThatUser() throws Exception {
    Map<String, Program> jobs = Map.of("merge", MERGEABLE, "reuse", UNMERGEABLE);
    for (String action : jobs.keySet()) {
      Trial trial =
          run(
              jobs.get(action),
              client ->
                  asBob(client)
                      .policy("mode", "cap")
                      .policy("rules", "bob")
                      .policy("rule.bob.match.user", "bob")
                      .policy("rule.bob.max-maps", 1));

      assertThat(trial.heldTo(1).action()).isEqualTo(action);
      assertThat(trial.workspace().audit().records())
          .extracting(record -> record.get("user").getAsString())
          .containsExactly("bob", "bob");
      asBob(prepare(trial.workspace().client()))
          .splitwarden("compare", trial.run().jobId())
          .succeeded();
    }
  }

  @Test
  void noTokenReachesARecordOrALog() throws Exception {
    Workspace workspace = cluster().workspace("secrets");
    Path out = workspace.path("out");
    Client client = prepare(workspace.client()).agent().cap(1);
    ClientRun run =
        Program.of(WritesItsSecrets.class, Api.NEW)
            .launch()
            .start(client, Inputs.threeFiles(workspace), out)
            .succeeded();

    String tokens = workspace.read(out).get("part-r-00000");
    assertThat(tokens).contains("HDFS_DELEGATION_TOKEN", "mapreduce.job");
    assertThat(new Trial(workspace, run).heldTo(1).action()).isEqualTo("reuse");
    String records = workspace.audit().records().toString();
    assertThat(records).doesNotContain("DELEGATION_TOKEN", "Ident:");
    List<String> texts = new ArrayList<>(List.of(records, run.stderr()));
    texts.add(client.splitwarden("compare", run.jobId(), "--json").succeeded().stdout());
    for (var logs : run.job().containerLogFolders().values()) {
      texts.addAll(
          Folders.read(FileSystem.getLocal(workspace.configuration()), new Path(logs.toUri()))
              .values());
    }
    List<String> secrets = tokens.lines().map(line -> line.split("\\s", -1)[1]).toList();
    assertThat(secrets).noneMatch(secret -> texts.stream().anyMatch(text -> text.contains(secret)));
  }

  private static Client asBob(Client client) {
    return client.environment("HADOOP_PROXY_USER", "bob");
  }
}
