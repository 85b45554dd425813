package io.splitwarden.rebalance;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.bench.CountWords;
import com.example.cases.CaseDriver;
import com.example.cases.CountsInCleanup;
import com.example.cases.SkipsHeader;
import com.example.cases.Words;
import com.example.rebalance.FailsAtFirst;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rebalance mode on YARN, against what stock Hadoop writes. */
@Execution(ExecutionMode.CONCURRENT)
class RebalanceIT {
  private static Client rebalancing(Workspace workspace) {
    return workspace.client().agent().policy("mode", "rebalance");
  }

  private static int mapsAfter(JsonObject plan) {
    return plan.getAsJsonObject("after").get("maps").getAsInt();
  }

  /** Runs the benchmark's word count on three small files, as stock and rebalanced. */
  private static ClientRun countWords(String name, UnaryOperator<Client> settings)
      throws Exception {
    Workspace workspace = SharedCluster.workspace(name);
    Path in = workspace.writeFiles("in", 3, file -> SampleText.lines(file, 2));
    settings
        .apply(workspace.client())
        .run(CountWords.class, in, workspace.path("stock"))
        .succeeded();
    ClientRun run =
        settings
            .apply(rebalancing(workspace))
            .run(CountWords.class, in, workspace.path("out"))
            .succeeded();
    assertThat(workspace.read(workspace.path("out")))
        .isEqualTo(workspace.read(workspace.path("stock")));
    return run;
  }

  @Test
  void aSmallProvenJobRunsInsideItsAm() throws Exception {
    ClientRun run = countWords("rebalance-inside", client -> client);

    assertThat(run.job().containersStarted()).isEqualTo(1);
    assertThat(run.job().counter(TaskCounter.MAP_INPUT_RECORDS)).isEqualTo(6);
  }

  @Test
  @Tag("long")
  void aTaskThatFailsInsideTheAmIsRetriedInAContainer() throws Exception {
    ClientRun run =
        countWords(
            "rebalance-small",
            client -> client.define(MRJobConfig.MAP_CLASS_ATTR, FailsAtFirst.class.getName()));

    assertThat(run.planRecord().get("insideAppMaster").getAsBoolean())
        .as(run.planRecord().toString())
        .isTrue();
    assertThat(run.job().amLog()).contains("the next AM runs the job in containers");
    assertThat(run.job().counter(JobCounter.TOTAL_LAUNCHED_UBERTASKS)).isZero();
  }

  @Test
  @Tag("long")
  void aJobThatTurnsUberModeOffGetsContainers() throws Exception {
    ClientRun run =
        countWords(
            "rebalance-no-uber", client -> client.define(MRJobConfig.JOB_UBERTASK_ENABLE, false));

    assertThat(mapsAfter(run.planRecord())).isEqualTo(1);
    assertThat(run.job().containersStarted()).isEqualTo(3);
  }

  @Test
  @Tag("long")
  void aHeavyMapperKeepsItsParallelism() throws Exception {
    JsonObject plan =
        countWords(
                "rebalance-heavy",
                client ->
                    client.define(MRJobConfig.MAP_CLASS_ATTR, CountWords.Heavy.class.getName()))
            .planRecord();

    assertThat(plan.get("slots").getAsInt()).isGreaterThan(1);
    assertThat(mapsAfter(plan)).isEqualTo(Math.min(3, plan.get("slots").getAsInt()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"NEW", "OLD"})
  @Tag("long")
  void anOversizedSplitIsCutToAnExplicitTarget(String api) throws Exception {
    Workspace workspace = SharedCluster.workspace("rebalance-cut-" + api);
    JsonObject plan = runCase(workspace, Words.class, api);

    assertThat(plan.get("action").getAsString()).isEqualTo("cut");
    assertThat(mapsAfter(plan)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(classes = {SkipsHeader.class, CountsInCleanup.class})
  void aMapperThatKnowsWhereItsSplitBeginsOrEndsIsNeverCut(Class<?> job) throws Exception {
    JsonObject plan = runCase(Workspace.local("rebalance-" + job.getSimpleName()), job, "NEW");

    assertThat(plan.getAsJsonObject("cut").get("possible").getAsBoolean()).isFalse();
    assertThat(mapsAfter(plan)).isEqualTo(1);
  }

  private static JsonObject runCase(Workspace workspace, Class<?> job, String api)
      throws Exception {
    String text = SampleText.lines(1, 100);
    Path in = workspace.write("in/large", text).getParent();
    workspace
        .client()
        .define(MRJobConfig.NUM_MAPS, 1)
        .run(CaseDriver.class, job.getName(), api, in, workspace.path("stock"))
        .succeeded();
    ClientRun run =
        rebalancing(workspace)
            .define(MRJobConfig.NUM_MAPS, 1)
            .policy("target-size", text.length() / 2 + 1)
            .run(CaseDriver.class, job.getName(), api, in, workspace.path("out"))
            .succeeded();
    assertThat(workspace.read(workspace.path("out")))
        .isEqualTo(workspace.read(workspace.path("stock")));
    return run.planRecord();
  }
}
