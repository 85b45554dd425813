package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.cases.Words;
import io.splitwarden.harness.Build;
import io.splitwarden.promise.Program;
import io.splitwarden.promise.Trial;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In the middle of an upgrade, the plugin on the nodes cannot read the client's merged splits. */
@Tag("long")
class OtherReleaseIT {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMergedUberJobRunsOnTheClientsJar(boolean jobClassLoader, @TempDir Path node)
      throws Exception {
    Path installed = Files.copy(Build.splitwardenJar(), node.resolve("splitwarden.jar"));
    try (FileSystem entries = FileSystems.newFileSystem(installed)) {
      Files.delete(entries.getPath("io/splitwarden/merge/MemberFile.class"));
    }
    Program uber =
        Program.of(Words.class, Program.Api.NEW)
            .with(
                "uber-" + jobClassLoader,
                client ->
                    client
                        .define(MRJobConfig.JOB_UBERTASK_ENABLE, true)
                        .define(MRJobConfig.MAPREDUCE_JOB_CLASSLOADER, jobClassLoader));

    Trial trial =
        Trial.of(
            uber,
            client ->
                client
                    .cap(1)
                    .define(MRJobConfig.MR_AM_COMMAND_OPTS, "-Xmx800m -javaagent:" + installed));

    assertThat(trial.action()).isEqualTo("merge");
    assertThat(trial.run().stderr()).contains("uber mode : true");
    assertThat(trial.ledger().get("outcome").getAsString()).isEqualTo("SUCCEEDED");
  }
}
