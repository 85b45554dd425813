package io.splitwarden.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.jobs.WordCount;
import com.example.plan.OldTokenCount;
import com.example.plan.Wayward;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code plan --jar} with no cluster: the driver is stopped, whatever it is like. */
@Execution(CONCURRENT)
class PlanDriverIT {
  private Workspace workspace;
  private Path in;
  private Path out;

  @BeforeEach
  void writeInput() throws IOException {
    workspace = Workspace.local("plan-driver");
    in = workspace.writeFiles("in", 3, file -> "some words\n".repeat(10));
    out = workspace.path("out");
  }

  private ClientRun planWayward(String habit) throws Exception {
    return workspace
        .client()
        .splitwarden(
            "plan", "--jar", Build.jobJar(), Wayward.class.getName(), habit, in, out, "--json");
  }

  @Test
  void aDriverThatSubmitsFromAThreadAndRetriesIsStoppedAtOnce() throws Exception {
    ClientRun run = planWayward("delegates").succeeded();

    assertThat(run.json().getAsJsonObject("before").get("maps").getAsInt()).isEqualTo(3);
    assertThat(run.json().getAsJsonArray("assumedSettings")).isEmpty();
    assertThat(run.stderr()).isEqualTo("the driver's own output\n");
    assertThat(workspace.fs().exists(out)).isFalse();
    assertThat(workspace.audit().records()).isEmpty();
  }

  private String planWithOptions(Class<?> driver) throws Exception {
    return workspace
        .client()
        .agent()
        .define("fs.local.block.size", 10)
        .define("mapreduce.input.fileinputformat.split.minsize", 55)
        .splitwarden("plan", "--jar", Build.jobJar(), driver.getName(), in, out)
        .succeeded()
        .stdout();
  }

  @Test
  void optionsReachADriverThatParsesNoneAndThePlanSaysThatARealRunLacksThem() throws Exception {
    assertThat(planWithOptions(OldTokenCount.class))
        .contains("6 splits from 3 files", "minsize=55 (the command line)")
        .contains(
            """
            A real run would differ
              This plan has these settings from the command line:
                fs.local.block.size
                mapreduce.input.fileinputformat.split.minsize
              The driver passes no generic options\
            """);
  }

  @Test
  void aToolTakesTheOptionsAsInARealRun() throws Exception {
    assertThat(planWithOptions(WordCount.class))
        .contains("6 splits from 3 files")
        .doesNotContain("A real run would differ");
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource({
    "exits, exited with status 0 before it submitted a job",
    "throws, failed before it submitted a job: no input for today",
    "returns, ended without submitting a job"
  })
  void aDriverThatSubmitsNothingIsAnError(String habit, String error) throws Exception {
    ClientRun run = planWayward(habit);

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.stderr()).contains("splitwarden plan: the driver " + error);
    assertThat(run.stdout()).isEmpty();
  }

  @Tag("long")
  @Test
  void aJarThatNamesItsOwnMainClassNeedsNone() throws Exception {
    ClientRun run =
        workspace
            .client()
            .splitwarden(
                "plan",
                "--jar",
                Build.library("hadoop-streaming"),
                "-input",
                in,
                "-output",
                out,
                "-mapper",
                "cat",
                "--json")
            .succeeded();

    assertThat(run.json().getAsJsonObject("before").get("maps").getAsInt()).isEqualTo(3);
    assertThat(run.json().getAsJsonObject("merge").get("possible").getAsBoolean()).isFalse();
  }
}
