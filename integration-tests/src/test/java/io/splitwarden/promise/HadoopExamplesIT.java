package io.splitwarden.promise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** The programs of Hadoop's examples jar, under a cap of two. */
@Execution(CONCURRENT)
class HadoopExamplesIT {
  @Test
  void wordCount() throws Exception {
    assertThat(capped(Program.example("wordcount")).action()).isEqualTo("merge");
  }

  @Test
  @Tag("long")
  void grepWhichRunsTwoJobs() throws Exception {
    assertThat(capped(Program.example("grep", "[a-e]\\w+")).run().records("plan")).hasSize(2);
  }

  @Test
  @Tag("long")
  void wordMean() throws Exception {
    assertThat(capped(Program.example("wordmean")).run().stdout()).startsWith("The mean is: ");
  }

  @Test
  @Tag("long")
  void secondarySort() throws Exception {
    capped(Program.example("secondarysort").on("pairs", Inputs::numberPairs));
  }

  @Test
  @Tag("long")
  void teraSortPassesTeraValidate() throws Exception {
    Program sort =
        Program.example("terasort")
            .on("generated", HadoopExamplesIT::teraGen)
            .with("three-reducers", client -> client.define("mapreduce.job.reduces", 3));
    Workspace workspace = capped(sort).workspace();
    Path report = workspace.path("report");

    ClientRun validate =
        workspace
            .client()
            .agent()
            .cap(2)
            .startJar(Program.examples(), "teravalidate", workspace.path("out"), report)
            .succeeded();

    new Trial(workspace, validate).heldTo(2);
    assertThat(workspace.read(report).get("part-r-00000")).matches("checksum\t\\p{XDigit}+\n");
  }

  private static Trial capped(Program program) throws Exception {
    return Trial.of(program, client -> client.cap(2)).heldTo(2);
  }

  private static Path teraGen(Workspace workspace) throws IOException {
    Path in = workspace.path("in");
    Programs.teraGen().launch().start(workspace.client(), in, in).process().onExit().join();
    return in;
  }
}
