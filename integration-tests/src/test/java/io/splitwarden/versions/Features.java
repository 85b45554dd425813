package io.splitwarden.versions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.cases.CastsSplit;
import com.example.cases.ReadsInputFileKey;
import com.example.cases.StaticTally;
import com.example.cases.Words;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Cluster;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.promise.Program;
import io.splitwarden.promise.Program.Api;
import io.splitwarden.promise.Trial;
import java.util.function.UnaryOperator;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** One short job for each thing that the jar does, to be run on each Hadoop, Java and client. */
@Tag("long")
@Execution(CONCURRENT)
public abstract class Features {
  protected static final Program MERGEABLE = Program.of(CastsSplit.class, Api.NEW);
  protected static final Program UNMERGEABLE = Program.of(StaticTally.class, Api.OLD);

  protected Cluster cluster() throws Exception {
    return SharedCluster.get();
  }

  /** Turns a plain client into the kind under test. */
  protected Client prepare(Client client) {
    return client;
  }

  @Test
  void logsWhatACapWouldDo() throws Exception {
    Trial trial = run(MERGEABLE, client -> client.policy("max-maps", 1));

    assertThat(trial.action()).isEqualTo("none");
    assertThat(trial.plan().getAsJsonObject("wouldHave").get("action").getAsString())
        .isEqualTo("merge");
    assertThat(comparedMaps(trial).get("requested").getAsInt()).isEqualTo(3);
    assertThat(trial.workspace().audit().owners()).containsExactly("alice");
  }

  @Test
  void mergesInTheNewApi() throws Exception {
    assertThat(run(MERGEABLE, client -> client.cap(2)).heldTo(2).action()).isEqualTo("merge");
  }

  @Test
  void mergesInTheOldApi() throws Exception {
    Trial trial = run(Program.of(ReadsInputFileKey.class, Api.OLD), client -> client.cap(1));

    assertThat(trial.heldTo(1).action()).isEqualTo("merge");
  }

  @Test
  void reusesAContainerAndAccountsForIt() throws Exception {
    Trial trial = run(UNMERGEABLE, client -> client.cap(1));

    assertThat(trial.heldTo(1).action()).isEqualTo("reuse");
    assertThat(comparedMaps(trial).get("launched").getAsInt()).isEqualTo(3);
  }

  @Test
  void rebalancesByCuttingALargeSplit() throws Exception {
    Program skewed =
        Program.of(Words.class, Api.NEW)
            .on(
                "one-large",
                workspace -> workspace.writeFiles("in", 1, file -> SampleText.lines(file, 3_000)));

    Trial trial =
        run(skewed, client -> client.policy("mode", "rebalance").policy("target-size", "48k"));

    assertThat(trial.plan().get("cutSplits").getAsInt()).as(trial.reason()).isEqualTo(1);
    assertThat(trial.run().job().counter(JobCounter.TOTAL_LAUNCHED_MAPS)).isGreaterThan(1);
    assertThat(trial.run().job().containerLogs("syslog").values())
        .anyMatch(log -> log.contains("Finished spill"))
        .noneMatch(log -> log.contains("does not know this sort buffer"));
  }

  protected Trial run(Program program, UnaryOperator<Client> policy) throws Exception {
    return Trial.on(cluster(), program.with(getClass().getSimpleName(), this::prepare), policy);
  }

  private JsonObject comparedMaps(Trial trial) throws Exception {
    ClientRun compare =
        prepare(trial.workspace().client()).splitwarden("compare", trial.run().jobId(), "--json");
    return compare.succeeded().json().getAsJsonObject("maps");
  }
}
