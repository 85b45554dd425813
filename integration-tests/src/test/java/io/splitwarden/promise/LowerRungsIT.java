package io.splitwarden.promise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.cases.FailsOnPoison;
import com.example.cases.StaticTally;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.promise.Program.Api;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** Jobs that can be neither merged nor reused, and jobs that fail. */
@Execution(CONCURRENT)
class LowerRungsIT {
  @Test
  void throttlesAJobWhoseTasksEachNeedTheirOwnCommand() throws Exception {
    Trial trial =
        Trial.of(
            Program.of(StaticTally.class, Api.NEW),
            client -> client.cap(1).define("mapreduce.map.java.opts", "-Dtask=@taskid@"));

    assertThat(trial.action()).isEqualTo("throttle");
    assertThat(trial.reason()).contains("linesSeen", "@taskid@");
    trial.heldTo(1);
  }

  @Test
  void rejectsWithTheRuleAndTheCauseAndLeavesNothingStaged() throws Exception {
    Workspace workspace = SharedCluster.workspace("reject");
    Client client =
        workspace
            .client()
            .agent()
            .cap(1)
            .policy("rules", "strict")
            .policy("rule.strict.match.user", "ali*")
            .policy("rule.strict.reject-above", 2);

    ClientRun run =
        Program.of(StaticTally.class, Api.OLD)
            .launch()
            .start(client, Inputs.threeFiles(workspace), workspace.path("out"));

    assertThat(run.exitCode()).isNotZero();
    assertThat(run.stderr()).contains("strict", "reject-above", "3 maps", "linesSeen");
    assertThat(run.jobIds()).isEmpty();
    JsonObject plan = run.planRecord();
    assertThat(plan.get("action").getAsString()).isEqualTo("reject");
    assertThat(run.stderr()).contains(plan.get("why").getAsString());
    assertThat(
            workspace
                .fs()
                .exists(new Path("/user/alice/.staging", plan.get("jobId").getAsString())))
        .isFalse();
    assertThat(workspace.fs().exists(workspace.path("out"))).isFalse();
  }

  @Test
  void namesTheFileOfTheMemberThatFailed() throws Exception {
    assertNamesTheFile(Api.NEW);
  }

  @Test
  @Tag("long")
  void namesTheFileOfTheMemberThatFailedInTheOldApi() throws Exception {
    assertNamesTheFile(Api.OLD);
  }

  private static void assertNamesTheFile(Api api) throws Exception {
    Workspace workspace = SharedCluster.workspace("failing-member");
    Path in = Inputs.threeFiles(workspace);
    workspace.write("in/spoilt.txt", SampleText.lines(9, 3) + "poison\n");
    Client client = workspace.client().agent().cap(1).define("mapreduce.map.maxattempts", 2);

    ClientRun run =
        Program.of(FailsOnPoison.class, api).launch().start(client, in, workspace.path("out"));

    assertThat(run.exitCode()).isNotZero();
    assertThat(run.planRecord().get("action").getAsString()).isEqualTo("merge");
    assertThat(run.stderr()).contains("spoilt.txt", "cannot parse the line");
    assertThat(run.job().amLog()).as("a second attempt").contains("_m_000000_1");
  }
}
