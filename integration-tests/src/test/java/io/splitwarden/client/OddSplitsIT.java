package io.splitwarden.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.cases.CaseDriver;
import com.example.splits.Numbered;
import com.example.splits.NumberedFormat;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobCounter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** Splits that have tripped up other planners, from the submit to the merged map's output. */
@Execution(CONCURRENT)
class OddSplitsIT {
  @Test
  void splitsThatAreNotWritable() throws Exception {
    Workspace workspace = Workspace.local("serializable-splits");

    merge(
        workspace,
        5,
        vouched(workspace, 2)
            // As in a container: Java's serialization looks on the system class path.
            .classPath(Build.jobJar())
            .define(NumberedFormat.WRITABLE, false)
            .define("io.serializations", NumberedFormat.SERIALIZATIONS),
        "");
  }

  @Test
  void splitsThatAreConfigurableFromASlowGetSplitsThatRunsOnce() throws Exception {
    Workspace workspace = Workspace.local("configurable-splits");
    Client client =
        vouched(workspace, 2)
            .define(NumberedFormat.PREFIX, "configured-")
            .define(NumberedFormat.DELAY_MILLIS, 4_000);

    ClientRun run = merge(workspace, 5, client, "configured-");

    assertThat(run.stdout().lines()).containsExactly(NumberedFormat.CALLED);
    long theirs = run.planRecord().get("getSplitsMillis").getAsLong();
    long ours = run.planRecord().get("planningMillis").getAsLong();
    assertThat(theirs).isGreaterThanOrEqualTo(4_000);
    assertThat(theirs + ours)
        .as("the two times, which must not overlap")
        .isLessThan(run.elapsed().toMillis());
  }

  @Test
  void missingHostsAndAbsurdLengthsLoseNoSplit() throws Exception {
    Workspace workspace = Workspace.local("odd-splits");
    Client client =
        vouched(workspace, 3)
            .policy("max-merged-size", Long.MAX_VALUE)
            .define(NumberedFormat.ODD, true);

    ClientRun run = merge(workspace, 30, client, "");

    assertThat(run.planRecord().getAsJsonObject("after").get("bytes").getAsLong()).isPositive();
  }

  /** The splits' paths alone are twice the task's heap. */
  @Test
  @Tag("long")
  void fiftyThousandMembersRunInOneSmallMap() throws Exception {
    Workspace workspace = SharedCluster.workspace("many-members");
    Client client =
        vouched(workspace, 1)
            .define(NumberedFormat.PATH_LENGTH, 4_000)
            .define("mapreduce.map.java.opts", "-Xmx96m")
            .define("mapreduce.map.maxattempts", 1);

    ClientRun run = merge(workspace, 50_000, client, "");

    assertThat(run.job().counter(JobCounter.TOTAL_LAUNCHED_MAPS)).isEqualTo(1);
  }

  /** The reader watches for a second open reader through a static, which the proof would refuse. */
  private static Client vouched(Workspace workspace, int cap) {
    return workspace.client().agent().cap(cap).define("splitwarden.job.mergeable", true);
  }

  private static ClientRun merge(Workspace workspace, int splits, Client client, String prefix)
      throws Exception {
    Path out = workspace.path("out");
    ClientRun run =
        client
            .define(NumberedFormat.COUNT, splits)
            .run(CaseDriver.class, Numbered.class.getName(), "NEW", "unused", out)
            .succeeded();

    JsonObject plan = run.planRecord();
    assertThat(plan.get("action").getAsString())
        .as(plan.get("reason").getAsString())
        .isEqualTo("merge");
    assertThat(workspace.read(out).get("part-r-00000").lines().toList())
        .isEqualTo(
            IntStream.range(0, splits)
                .mapToObj(number -> prefix + "split-" + number + "\t1")
                .sorted()
                .toList());
    return run;
  }
}
