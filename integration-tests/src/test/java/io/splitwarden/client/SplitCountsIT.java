package io.splitwarden.client;

import static io.splitwarden.harness.AuditTrail.mapsAfter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.cases.CaseDriver;
import com.example.cases.JobCase;
import com.example.cases.StaticTally;
import com.example.cases.Words;
import com.example.jobs.WordCount;
import com.example.splits.DumpsSplitFiles;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs with no splits, and with more than Hadoop can bear. */
@Execution(CONCURRENT)
class SplitCountsIT {
  private static final String METADATA_LIMIT = "mapreduce.job.split.metainfo.maxsize";

  @Test
  void noSplitsAtAllEndAsOnStock() throws Exception {
    Workspace workspace = Workspace.local("no-splits");
    Path in = workspace.path("in");
    workspace.fs().mkdirs(in);

    workspace.client().run(WordCount.class, in, workspace.path("stock")).succeeded();
    ClientRun run =
        workspace
            .client()
            .agent()
            .cap(1)
            .run(WordCount.class, in, workspace.path("out"))
            .succeeded();

    assertThat(workspace.read(workspace.path("out")))
        .isEqualTo(workspace.read(workspace.path("stock")));
    assertThat(mapsAfter(run.planRecord())).isZero();
  }

  @Test
  void tooMuchMetadataIsMergedToFit() throws Exception {
    Workspace workspace = Workspace.local("metadata-merged");

    ClientRun run = onManyFiles(workspace, "cap", Words.class).succeeded();

    assertThat(run.planRecord().get("reason").getAsString()).contains(METADATA_LIMIT);
    assertThat(workspace.read(workspace.path("out"))).containsEntry("part-r-00000", "oak\t500\n");
  }

  @Test
  void tooMuchMetadataIsRefusedOnTheClientIfTheJobCannotBeMerged() throws Exception {
    ClientRun run = onManyFiles(Workspace.local("metadata-refused"), "cap", StaticTally.class);

    assertThat(run.exitCode()).isNotZero();
    assertThat(run.jobIds()).isEmpty();
    assertThat(run.stderr()).contains(METADATA_LIMIT);
    assertThat(run.planRecord().get("action").getAsString()).isEqualTo("reject");
  }

  @Test
  void logModeWarnsOfTooMuchMetadataAndSubmits() throws Exception {
    ClientRun run = onManyFiles(Workspace.local("metadata-logged"), "log", Words.class);

    assertThat(run.jobIds()).hasSize(1);
    assertThat(run.stderr()).containsPattern("WARN .*" + METADATA_LIMIT);
  }

  @ParameterizedTest
  @CsvSource({
    "mapreduce.input.fileinputformat.split.maxsize, 1, split.maxsize",
    "fs.local.block.size, 0, block size"
  })
  void oneByteSplitsAreExplainedBeforeTheyFillTheHeap(String key, int value, String cause)
      throws Exception {
    Workspace workspace = Workspace.local("one-byte-splits");
    var in = workspace.localPath("large");
    try (var sparse = new RandomAccessFile(in.toFile(), "rw")) {
      sparse.setLength(1L << 30);
    }

    ClientRun run =
        workspace
            .client()
            .agent()
            .jvmOption("-Xmx96m")
            .jvmOption("-XX:+ExitOnOutOfMemoryError")
            .site(key, value)
            .run(WordCount.class, in, workspace.path("out"));

    assertThat(run.exitCode()).isNotZero();
    assertThat(run.stderr()).contains(cause);
  }

  /** On HDFS, so that the splits have hosts; the local runner stages the same files as YARN. */
  @ParameterizedTest
  @ValueSource(strings = {"NEW", "OLD"})
  void logModeStagesTheSameBytesAsStock(String api) throws Exception {
    Workspace workspace = SharedCluster.workspace("log-mode");
    Path in = workspace.writeFiles("in", 5, file -> "x".repeat(file % 3 + 1));
    String job = DumpsSplitFiles.class.getName();

    workspace
        .client()
        .option("-jt", "local")
        .run(CaseDriver.class, job, api, in, workspace.path("stock"))
        .succeeded();
    ClientRun run =
        workspace
            .client()
            .agent()
            .policy("max-maps", 1)
            .option("-jt", "local")
            .run(CaseDriver.class, job, api, in, workspace.path("out"))
            .succeeded();

    assertThat(run.planRecord().get("mode").getAsString()).isEqualTo("log");
    Map<String, String> stock = workspace.read(workspace.path("stock"));
    assertThat(stock.values()).anyMatch(output -> output.length() > 500);
    assertThat(workspace.read(workspace.path("out"))).isEqualTo(stock);
  }

  private static ClientRun onManyFiles(
      Workspace workspace, String mode, Class<? extends JobCase> job) throws Exception {
    var in = Files.createDirectory(workspace.localPath("in"));
    for (int file = 0; file < 500; file++) {
      Files.writeString(in.resolve("file-" + file), "oak\n");
    }
    return workspace
        .client()
        .agent()
        .policy("mode", mode)
        .define(METADATA_LIMIT, 1000)
        .run(CaseDriver.class, job.getName(), "NEW", in, workspace.path("out"));
  }
}
