package io.splitwarden.operator;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.harness.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is committed is enough for a newcomer's first command. */
@Tag("long")
class FreshCloneIT {
  @TempDir Path scratch;

  @Test
  void aCloneBuildsItselfAndRunsTheDemo() throws Exception {
    run("git", "clone", "--quiet", "file://" + Build.checkout(), "clone");

    assertThat(run(scratch.resolve("clone/bin/splitwarden").toString(), "demo"))
        .contains("Building Splitwarden", "\"merge\"");
  }

  private String run(String... command) throws IOException, InterruptedException {
    Path output = scratch.resolve("output");
    ProcessBuilder process = new ProcessBuilder(command).directory(scratch.toFile());
    int status =
        process.redirectErrorStream(true).redirectOutput(output.toFile()).start().waitFor();
    String printed = Files.readString(output);
    assertThat(status).as(printed).isZero();
    return printed;
  }
}
