package io.splitwarden.client;

import static io.splitwarden.harness.AuditTrail.mapsAfter;
import static io.splitwarden.harness.AuditTrail.mapsBefore;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.cases.Words;
import com.example.drivers.ClonesConfiguration;
import com.example.drivers.SubmitsAtOnce;
import com.google.gson.JsonObject;
import io.splitwarden.harness.AuditTrail;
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
  void fiftyThreadsThatSubmitAtOnceGetTheirOwnPlans() throws Exception {
    Workspace workspace = Workspace.local("many-threads");
    int[] fileCounts = IntStream.range(0, 50).map(job -> 1 + job % 7).toArray();

    workspace
        .client()
        .agent()
        .cap(2)
        .run(SubmitsAtOnce.class, arguments(workspace, fileCounts))
        .succeeded();

    List<JsonObject> plans = workspace.audit().records("plan");
    assertThat(plans).hasSameSizeAs(fileCounts);
    for (JsonObject plan : plans) {
      int job = Integer.parseInt(plan.get("jobName").getAsString());
      assertThat(mapsBefore(plan)).isEqualTo(fileCounts[job]);
      assertThat(mapsAfter(plan)).isEqualTo(Math.min(fileCounts[job], 2));
      assertThat(workspace.read(workspace.path("out/" + job)))
          .containsEntry("part-r-00000", "word" + job + "\t" + fileCounts[job] + "\n");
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
    assertThat(plans).extracting(AuditTrail::mapsBefore).containsExactly(4, 1, 3);
    assertThat(plans).extracting(AuditTrail::mapsAfter).containsExactly(2, 1, 2);
    assertThat(plans).allMatch(plan -> plan.getAsJsonArray("ignoredOverrides").isEmpty());
    assertThat(workspace.read(workspace.path("out")))
        .containsEntry("step-1/part-r-00000", "word0\t4\n")
        .containsEntry("step-2/part-r-00000", "word1\t1\n")
        .containsEntry("step-3/part-r-00000", "word2\t3\n");
    assertThat(run.stdout().lines())
        .as("the classes that the driver sees after each submit")
        .containsOnly(Words.NewMapper.class.getName() + " " + TextInputFormat.class.getName());
  }

  /** The output folder, then each job's input: a folder named by its number, with its own word. */
  private static Object[] arguments(Workspace workspace, int... fileCounts) {
    Stream<Path> inputs =
        IntStream.range(0, fileCounts.length)
            .mapToObj(
                job -> workspace.writeFiles("in/" + job, fileCounts[job], file -> "word" + job));
    return Stream.concat(Stream.of(workspace.path("out")), inputs).toArray();
  }
}
