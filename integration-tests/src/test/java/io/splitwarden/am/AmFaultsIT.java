package io.splitwarden.am;

import static io.splitwarden.am.ScriptedJob.GATED;
import static io.splitwarden.am.ScriptedJob.columns;
import static io.splitwarden.am.ScriptedJob.mapOnly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Loopback;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.ledger.ContainersRecord;
import io.splitwarden.site.Handover;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.util.Base64;
import java.util.HexFormat;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.token.Token;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** Faults around the AM: each ends in stock's result or a clear error. */
@Tag("long")
@Execution(CONCURRENT)
class AmFaultsIT {
  @Test
  void aHangingAuditStoreHoldsNoJobUp() throws Exception {
    Workspace workspace = SharedCluster.workspace("faults-hanging");
    try (ServerSocket neverAnswers = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      String store = "hdfs://localhost:" + neverAnswers.getLocalPort() + "/audit";
      Client client = mapOnly(workspace).agentInAm().cap(1).policy("audit.dir", store);

      ScriptedJob job = new ScriptedJob(workspace, client, "a", "b").succeeded();

      assertThat(job.run.job().amLog()).contains("the audit store took no record within");
      assertThat(job.run.stderr()).contains("MAP_CONTAINERS_GRANTED");
      ClientRun compare = client.splitwarden("compare", job.run.jobId());
      assertThat(compare.exitCode()).isEqualTo(2);
      assertThat(compare.stderr()).contains("cannot read the audit folder " + store);
    }
  }

  @Test
  void anUnusableAuditStoreLeavesTheRecordInTheLog() throws Exception {
    Workspace workspace = SharedCluster.workspace("faults-dead");
    Client client =
        mapOnly(workspace).agentInAm().policy("audit.dir", workspace.write("a-file", ""));

    ScriptedJob job = new ScriptedJob(workspace, client, "a").succeeded();

    assertThat(job.run.job().amLog())
        .contains("could not write the containers record", "\"complete\":true");
  }

  @Test
  void aKilledApplicationLeavesAnIncompleteLedgerWithNoSecretInIt() throws Exception {
    Workspace workspace = SharedCluster.workspace("faults-killed");
    String secret = "correct-horse-battery";
    Client client =
        mapOnly(workspace)
            .agentInAm()
            .define("fs.s3a.secret.key", secret)
            .define("mapreduce.am.max-attempts", 1);
    ScriptedJob job = new ScriptedJob(workspace, client, GATED);
    job.awaitLedger("the map starts", ledger -> ledger.maps.launched == 1);
    Token<?> token = job.run.job().application().getCurrentAppAttempt().getAMRMToken();

    job.killAm();

    assertThat(job.run.exitCode()).isEqualTo(1);
    assertThat(job.ledgers()).singleElement().matches(ledger -> !ledger.complete);
    String comparison = job.compare().succeeded().stdout();
    assertThat(comparison).contains("FAILED", "incomplete: that AM was killed");
    assertThat(workspace.audit().records() + job.run.job().amLog() + comparison)
        .doesNotContain(secret, token.encodeToUrlString())
        .doesNotContain(Base64.getEncoder().encodeToString(token.getPassword()))
        .doesNotContain(HexFormat.of().formatHex(token.getPassword()))
        .doesNotContain(HexFormat.ofDelimiter(" ").formatHex(token.getPassword()));
  }

  @Test
  void aTighterPolicyOnTheNodeWinsAndIsAudited() throws Exception {
    Workspace workspace = SharedCluster.workspace("faults-tighter");
    Client client = withNodePolicy(workspace, "max-maps", "1").agent().cap(2);

    ScriptedJob job = new ScriptedJob(workspace, client, "a", "b", "c").succeeded();

    ContainersRecord ledger = job.ledger();
    assertThat(ledger.maps.peakContainers).isEqualTo(1);
    assertThat(ledger.warnings)
        .singleElement()
        .asString()
        .contains("at 2", "at 1", "is tighter and stands");
    assertThat(job.run.planRecord().get("writtenBy").getAsString()).isEqualTo("client");
  }

  @Test
  void aBrokenPolicyOnTheNodeLeavesTheClientsCap() throws Exception {
    Workspace workspace = SharedCluster.workspace("faults-broken");
    Client client = withNodePolicy(workspace, "max-map", "9").agent().cap(1);

    ContainersRecord ledger = new ScriptedJob(workspace, client, "a", "b").succeeded().ledger();

    assertThat(ledger.maps.peakContainers).isEqualTo(1);
    assertThat(ledger.warnings)
        .anyMatch(text -> text.contains("splitwarden.max-map"))
        .anyMatch(text -> text.contains("the client's stands"));
  }

  @Test
  void aClientOfAnotherReleaseKeepsItsLimitAndItsRecord() throws Exception {
    Workspace workspace = SharedCluster.workspace("faults-release");
    Handover newer = new Handover();
    newer.version += 1;
    Client client =
        mapOnly(workspace)
            .agentInAm()
            .define(Handover.KEY, newer.encode())
            .define("mapreduce.job.running.map.limit", 1);

    ScriptedJob job = new ScriptedJob(workspace, client, "a", "b").succeeded();

    ContainersRecord ledger = job.ledger();
    assertThat(columns(ledger.maps)).containsExactly(2L, 2L, 2L, 2L);
    assertThat(ledger.maps.peakContainers).isEqualTo(1);
    assertThat(ledger.warnings).singleElement().asString().contains("another release");
    assertThat(job.run.records("plan")).isEmpty();
  }

  @Test
  void modeOffLeavesNoTraceAndWithNoHistoryServerTheFileIsRead() throws Exception {
    Workspace workspace = SharedCluster.workspace("faults-off");
    Path history = workspace.path("history");
    workspace.fs().mkdirs(history);
    workspace.fs().setPermission(history, new FsPermission((short) 01777));
    Client client =
        mapOnly(workspace)
            .agentInAm()
            .policy("mode", "off")
            .site("mapreduce.jobhistory.intermediate-done-dir", history);

    ScriptedJob job = new ScriptedJob(workspace, client, "fail-once").succeeded();
    client.site("mapreduce.jobhistory.address", "localhost:" + Loopback.freePort());

    assertThat(workspace.audit().records()).isEmpty();
    assertThat(job.run.stderr()).doesNotContain("CONTAINERS_GRANTED");
    assertThat(client.splitwarden("compare", job.run.jobId()).succeeded().stdout())
        .containsPattern("maps +1 +\\? +\\? +2 +\\?")
        .contains("From the history folder", "maps: 1 attempt failed, 0 killed");
  }

  /** A client whose AM finds a policy of its own, in cap mode, where a node would keep it. */
  private static Client withNodePolicy(Workspace workspace, String key, String value)
      throws IOException {
    var folder = Files.createDirectories(workspace.localPath("node-conf"));
    var policy = new Configuration(false);
    policy.set("splitwarden.mode", "cap");
    policy.set("splitwarden." + key, value);
    try (var out = Files.newOutputStream(folder.resolve("mapred-site.xml"))) {
      policy.writeXml(out);
    }
    return mapOnly(workspace).define("yarn.app.mapreduce.am.env", "HADOOP_CONF_DIR=" + folder);
  }
}
