package io.splitwarden.rebalance;

import static io.splitwarden.harness.AuditTrail.mapsAfter;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.bench.CountWords;
import com.example.cases.CaseDriver;
import com.example.cases.CountsInCleanup;
import com.example.cases.SkipsHeader;
import com.example.cases.Words;
import com.example.jobs.FailsAtFirst;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.promise.Inputs;
import io.splitwarden.promise.Program;
import io.splitwarden.promise.Trial;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rebalance mode on YARN, against what stock Hadoop writes. */
@Execution(ExecutionMode.CONCURRENT)
class RebalanceIT {
  private static final Program COUNT_WORDS =
      new Program(
          "count-words",
          Inputs::threeFiles,
          (client, in, out) -> client.start(CountWords.class, in, out));

  private static Client rebalancing(Client client) {
    return client.policy("mode", "rebalance");
  }

  private static Client withMapper(Client client, Class<?> mapper) {
    return client.define(MRJobConfig.MAP_CLASS_ATTR, mapper.getName());
  }

  @Test
  void aSmallProvenJobRunsInsideItsAm() throws Exception {
    ClientRun run = Trial.of(COUNT_WORDS, RebalanceIT::rebalancing).run();

    assertThat(run.job().containersStarted()).isEqualTo(1);
  }

  @Test
  @Tag("long")
  void aTaskThatFailsInsideTheAmIsRetriedInAContainer() throws Exception {
    ClientRun run =
        Trial.of(COUNT_WORDS, client -> withMapper(rebalancing(client), FailsAtFirst.class)).run();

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
        Trial.of(
                COUNT_WORDS,
                client -> rebalancing(client).define(MRJobConfig.JOB_UBERTASK_ENABLE, false))
            .run();

    assertThat(mapsAfter(run.planRecord())).isEqualTo(1);
    assertThat(run.job().containersStarted()).isEqualTo(3);
  }

  @Test
  @Tag("long")
  void aHeavyMapperKeepsItsParallelism() throws Exception {
    Program heavy = COUNT_WORDS.with("heavy", client -> withMapper(client, CountWords.Heavy.class));

    JsonObject plan = Trial.of(heavy, RebalanceIT::rebalancing).plan();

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
        rebalancing(workspace.client().agent())
            .define(MRJobConfig.NUM_MAPS, 1)
            .policy("target-size", text.length() / 2 + 1)
            .run(CaseDriver.class, job.getName(), api, in, workspace.path("out"))
            .succeeded();
    assertThat(workspace.read(workspace.path("out")))
        .isEqualTo(workspace.read(workspace.path("stock")));
    return run.planRecord();
  }
}
