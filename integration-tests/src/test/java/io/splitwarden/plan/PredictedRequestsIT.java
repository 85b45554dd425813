package io.splitwarden.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.jobs.WordCount;
import com.example.plan.OldTokenCount;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Await;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code plan --jar} predicts is what the job's AM then asks of YARN. */
@Execution(CONCURRENT)
class PredictedRequestsIT {
  private final Workspace workspace = SharedCluster.workspace("predicted");
  private final Client client = workspace.client().agent().site("mapreduce.map.memory.mb", 300);

  PredictedRequestsIT() throws Exception {}

  @ParameterizedTest
  @ValueSource(classes = {WordCount.class, OldTokenCount.class})
  void merged(Class<?> driver) throws Exception {
    client.cap(2);
    JsonObject plan = predictAndRun(driver, 6);

    assertThat(at(plan, "action").getAsString()).isEqualTo("merge");
    assertThat(at(plan, "requests.locality.hosts").toString())
        .isEqualTo("{\"node1.test\":1,\"node2.test\":1}");
    assertThat(at(plan, "requests.maps.grantedMemoryMb").getAsInt()).isEqualTo(1024);
    assertThat(at(plan, "queue.share").getAsDouble()).isEqualTo(0.5);
    assertThat(at(plan, "queue.slots").getAsInt()).isEqualTo(7);
    assertThat(at(plan, "queue.waves").getAsInt()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(classes = {WordCount.class, OldTokenCount.class})
  void leftAlone(Class<?> driver) throws Exception {
    assertThat(at(predictAndRun(driver, 3), "requests.maps.containers").getAsInt()).isEqualTo(3);
  }

  @Tag("long")
  @Test
  void aSubfolderThatHdfsListsAsAnEmptyFileIsNamed() throws Exception {
    workspace.write("in/day-1/part", "text");

    ClientRun run = client.splitwarden("plan", workspace.path("in"));

    assertThat(run.stdout() + run.stderr()).contains("day-1 is a folder");
  }

  @Tag("long")
  @Test
  void inWarmContainers() throws Exception {
    client.cap(2).define("splitwarden.job.mergeable", false);
    JsonObject plan = predictAndRun(WordCount.class, 6);

    assertThat(at(plan, "action").getAsString()).isEqualTo("reuse");
    assertThat(at(plan, "queue.waves").getAsInt()).isEqualTo(3);
  }

  @Tag("long")
  @ParameterizedTest
  @ValueSource(ints = {3, 12})
  void insideTheAmOnlyIfStockWouldBe(int files) throws Exception {
    client.cap(files == 3 ? 5 : 2).site("mapreduce.job.ubertask.enable", true);

    assertThat(at(predictAndRun(WordCount.class, files), "requests.uber").getAsBoolean())
        .isEqualTo(files == 3);
  }

  private JsonObject predictAndRun(Class<?> driver, int files) throws Exception {
    for (int file = 0; file < files; file++) {
      workspace.writeOn(file % 2, "in/" + file, SampleText.lines(0, 5));
    }
    Path in = workspace.path("in");
    Path out = workspace.path("out");
    Path staging = workspace.path("staging");
    JsonObject plan =
        client
            .splitwarden(
                "plan",
                "-Dyarn.app.mapreduce.am.staging-dir=" + staging,
                "--json",
                "--jar",
                Build.jobJar(),
                driver.getName(),
                in,
                out)
            .succeeded()
            .json();
    assertThat(workspace.fs().exists(staging)).isFalse();
    assertThat(workspace.audit().records()).isEmpty();

    ClientRun run = client.run(driver, in, out).succeeded();
    Await.until(
        "a complete ledger",
        () ->
            run.records("containers").stream()
                .anyMatch(each -> at(each, "complete").getAsBoolean()));
    assertThat(at(plan, "after")).isEqualTo(at(run.planRecord(), "after"));
    assertAgrees(at(plan, "requests").getAsJsonObject(), run.records("containers").get(0));
    return plan;
  }

  private static void assertAgrees(JsonObject predicted, JsonObject ledger) {
    assertThat(at(predicted, "uber")).isEqualTo(at(ledger, "uber"));
    for (String kind : List.of("maps.", "reduces.")) {
      assertThat(at(predicted, kind + "tasks")).isEqualTo(at(ledger, kind + "planned"));
      assertThat(at(predicted, kind + "containers")).isEqualTo(at(ledger, kind + "requested"));
      if (at(predicted, kind + "containers").getAsInt() > 0) {
        for (String size :
            List.of("askedMemoryMb", "askedVcores", "grantedMemoryMb", "grantedVcores")) {
          assertThat(at(predicted, kind + size)).as(kind + size).isEqualTo(at(ledger, kind + size));
        }
      }
    }
    if (!at(ledger, "uber").getAsBoolean()) {
      for (String places : List.of("locality.askedWithHosts", "locality.hosts", "locality.racks")) {
        assertThat(at(predicted, places)).as(places).isEqualTo(at(ledger, places));
      }
    }
  }

  private static JsonElement at(JsonObject object, String dottedPath) {
    JsonElement element = object;
    for (String name : dottedPath.split("\\.", -1)) {
      element = element.getAsJsonObject().get(name);
    }
    assertThat(element).as(dottedPath).isNotNull();
    return element;
  }
}
