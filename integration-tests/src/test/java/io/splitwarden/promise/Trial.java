package io.splitwarden.promise;

import static io.splitwarden.harness.AuditTrail.mapsBefore;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Cluster;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.harness.YarnJob;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.TaskReport;
import org.apache.hadoop.mapreduce.TaskType;

/** A program's run under the agent, which has been checked to write what stock writes. */
public record Trial(Workspace workspace, ClientRun run) {
  public static Trial of(Program program, UnaryOperator<Client> policy) throws Exception {
    return on(SharedCluster.get(), program, policy);
  }

  public static Trial on(Cluster cluster, Program program, UnaryOperator<Client> policy)
      throws Exception {
    Outcome stock = StockOracle.outcome(cluster, program);
    Workspace workspace = cluster.workspace(program.name());
    Path out = workspace.path("out");
    Client client = policy.apply(workspace.client().agent());
    ClientRun run =
        program.launch().start(client, program.input().write(workspace), out).succeeded();
    Outcome ours = Outcome.of(workspace, run, out);

    assertThat(stock.files().values()).as("stock's output").anyMatch(bytes -> !bytes.isEmpty());
    assertThat(ours.files()).as("files").isEqualTo(stock.files());
    assertThat(ours.counters()).as("counters").isEqualTo(stock.counters());
    return new Trial(workspace, run);
  }

  /** The first job's plan record. */
  public JsonObject plan() throws IOException {
    return run.records("plan").get(0);
  }

  /** The first job's containers record. */
  public JsonObject ledger() throws IOException {
    return run.records("containers").get(0);
  }

  public String action() throws IOException {
    return plan().get("action").getAsString();
  }

  public String reason() throws IOException {
    return plan().get("reason").getAsString();
  }

  /** Checks, by Hadoop's own counts, that the first job was held to the cap in the way recorded. */
  public Trial heldTo(int cap) throws Exception {
    YarnJob job = run.job();
    int stockMaps = mapsBefore(plan());
    long maps = job.counter(JobCounter.TOTAL_LAUNCHED_MAPS);
    long mapContainers =
        job.containersStarted() - 1 - job.counter(JobCounter.TOTAL_LAUNCHED_REDUCES);

    assertThat(stockMaps).as("stock's maps").isGreaterThan(cap);
    assertThat(ledger().get("action").getAsString()).as("what the AM did").isEqualTo(action());
    switch (action()) {
      case "merge" -> assertThat(maps).as("maps").isBetween(1L, (long) cap);
      case "reuse" -> {
        assertThat(maps).as("maps").isEqualTo(stockMaps);
        assertThat(mapContainers).as("map containers").isBetween(1L, (long) cap);
      }
      case "throttle" -> {
        assertThat(mapContainers).as("map containers").isEqualTo(stockMaps);
        assertThat(mostMapsAtOnce(job)).as("maps at once").isLessThanOrEqualTo(cap);
      }
      default -> throw new AssertionError("The job was not capped: " + plan());
    }
    return this;
  }

  private static long mostMapsAtOnce(YarnJob job) throws Exception {
    List<TaskReport> maps = List.of(job.handle().getTaskReports(TaskType.MAP));
    return maps.stream()
        .mapToLong(TaskReport::getStartTime)
        .map(
            moment ->
                maps.stream()
                    .filter(map -> map.getStartTime() <= moment && moment < map.getFinishTime())
                    .count())
        .max()
        .orElseThrow();
  }
}
