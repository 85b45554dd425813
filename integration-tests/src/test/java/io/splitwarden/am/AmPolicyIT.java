package io.splitwarden.am;

import static io.splitwarden.am.ScriptedJob.columns;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.google.gson.JsonObject;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.ledger.ContainersRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** The plugin in every AM, for jobs whose client has no agent. */
@Execution(CONCURRENT)
class AmPolicyIT {
  @Test
  void throttlesByTheRuleForTheQueueAndWritesThePlanRecord() throws Exception {
    Workspace workspace = SharedCluster.workspace("am-throttle");
    Client client =
        withEtlRule(workspace.client())
            .policy("rule.etl.max-maps", 1)
            .define("mapreduce.job.running.map.limit", 100)
            .define("mapreduce.map.java.opts", "-Dtask=@taskid@");

    ScriptedJob job = new ScriptedJob(workspace, client, "a", "b", "c").succeeded();

    ContainersRecord ledger = job.ledger();
    assertThat(ledger.action).isEqualTo("throttle");
    assertThat(ledger.reason).contains("@taskid@");
    assertThat(ledger.maps.peakContainers).isEqualTo(1);
    assertThat(columns(ledger.maps)).containsExactly(3L, 3L, 3L, 3L);
    assertThat(job.run.job().amLog()).contains("completedMapsForReduceSlowstart 2");
    JsonObject plan = job.run.planRecord();
    assertThat(plan.get("writtenBy").getAsString()).isEqualTo("am");
    assertThat(plan.get("rule").getAsString()).isEqualTo("etl");
    assertThat(plan.get("action").getAsString()).isEqualTo("throttle");
    assertThat(plan.getAsJsonObject("before").get("maps").getAsInt()).isEqualTo(3);
  }

  @Test
  void rejectsWithNoTaskAndNoSecondAm() throws Exception {
    Workspace workspace = SharedCluster.workspace("am-reject");
    Client client = withEtlRule(workspace.client()).policy("rule.etl.reject-above", 2);

    ScriptedJob job = new ScriptedJob(workspace, client, "a", "b", "c");

    assertThat(job.run.exitCode()).isEqualTo(1);
    assertThat(job.run.stderr())
        .contains("failed with state FAILED", "Splitwarden rejected the job under rule etl")
        .contains("3 maps would be left", "sets reject-above to 2", "splitwarden plan");
    assertThat(job.run.job().containersGranted()).isEqualTo(1);
    assertThat(workspace.fs().exists(workspace.path("out"))).isFalse();
    assertThat(job.ledger().outcome).isEqualTo("FAILED");
    assertThat(job.run.planRecord().get("outcome").getAsString()).isEqualTo("rejected");
  }

  private static Client withEtlRule(Client client) {
    return client
        .agentInAm()
        .policy("rules", "etl")
        .policy("rule.etl.match.queue", "etl")
        .policy("rule.etl.mode", "cap")
        .define("mapreduce.job.queuename", "etl");
  }
}
