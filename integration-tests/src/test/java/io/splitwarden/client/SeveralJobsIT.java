package io.splitwarden.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.cases.Words;
import com.example.drivers.ClonesConfiguration;
import com.example.drivers.SubmitsAtOnce;
import com.google.gson.JsonObject;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** Each job of a client is planned on its own. */
@Execution(CONCURRENT)
class SeveralJobsIT {
  @Test
  void aClonedConfigurationCarriesNoPlanOver() throws Exception {
    assertClonesArePlannedAfresh(Workspace.local("cloned-configuration"));
  }

  @Test
  @Tag("long")
  void aClonedConfigurationCarriesNoPlanOverOnYarn() throws Exception {
    assertClonesArePlannedAfresh(SharedCluster.workspace("cloned-configuration-yarn"));
  }

  @Test
  void threadsThatSubmitAtOnceGetTheirOwnPlans() throws Exception {
    Workspace workspace = Workspace.local("many-threads");
    int[] fileCounts = IntStream.rangeClosed(1, 8).toArray();

    workspace
        .client()
        .agent()
        .cap(2)
        .run(SubmitsAtOnce.class, arguments(workspace, fileCounts))
        .succeeded();

    List<JsonObject> plans = workspace.audit().records("plan");
    assertThat(plans).hasSameSizeAs(fileCounts);
    for (JsonObject plan : plans) {
      String name = plan.get("jobName").getAsString();
      int files = Integer.parseInt(name);
      assertThat(maps(plan, "before")).isEqualTo(files);
      assertThat(maps(plan, "after")).isEqualTo(Math.min(files, 2));
      assertThat(workspace.read(workspace.path("out/" + name)))
          .containsEntry("part-r-00000", "oak\t" + files + "\n");
    }
  }

  private static void assertClonesArePlannedAfresh(Workspace workspace) throws Exception {
    ClientRun run =
        workspace
            .client()
            .agent()
            .cap(2)
            .run(ClonesConfiguration.class, arguments(workspace, 4, 1, 3))
            .succeeded();

    List<JsonObject> plans = run.records("plan");
    assertThat(plans).extracting(plan -> maps(plan, "before")).containsExactly(4, 1, 3);
    assertThat(plans).extracting(plan -> maps(plan, "after")).containsExactly(2, 1, 2);
    assertThat(plans).allMatch(plan -> plan.getAsJsonArray("ignoredOverrides").isEmpty());
    assertThat(workspace.read(workspace.path("out")))
        .containsEntry("step-1/part-r-00000", "oak\t4\n")
        .containsEntry("step-2/part-r-00000", "oak\t1\n")
        .containsEntry("step-3/part-r-00000", "oak\t3\n");
    assertThat(run.stdout().lines())
        .as("the classes that the driver sees after each submit")
        .containsOnly(Words.NewMapper.class.getName() + " " + TextInputFormat.class.getName());
  }

  /** The output folder, then an input folder for each count, named by it. */
  private static Object[] arguments(Workspace workspace, int... fileCounts) {
    Stream<Path> inputs =
        IntStream.of(fileCounts)
            .mapToObj(files -> workspace.writeFiles("in/" + files, files, file -> "oak\n"));
    return Stream.concat(Stream.of(workspace.path("out")), inputs).toArray();
  }

  private static int maps(JsonObject plan, String side) {
    return plan.getAsJsonObject(side).get("maps").getAsInt();
  }
}
