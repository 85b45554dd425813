package io.splitwarden.reuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import io.splitwarden.harness.Build;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** A streaming script may name its side files by whatever is unique to a task on stock Hadoop. */
@Execution(CONCURRENT)
class ScriptsIT {
  private static final List<String> LINES = List.of("a\n", "bb\n", "ccc\n");

  @Test
  void eachTaskOfAContainerHasItsOwnIdAndFolders() throws Exception {
    ClientRun run =
        keepsEveryTasksFiles(
            "$(printenv | sed -n 's/^CONTAINER_I.=//p')",
            "$PWD",
            "$(pwd -P)",
            "$(cd $LOG_DIRS && test -f syslog && pwd)",
            "$(dirname $STDOUT_LOGFILE_ENV)",
            "$(dirname $HADOOP_TOKEN_FILE_LOCATION)");

    assertThat(run.job().containersStarted()).as("AM and map").isEqualTo(2);
  }

  @Test
  @Tag("long")
  void aScriptThatNamesAnIdGetsRealOnes() throws Exception {
    ClientRun run = keepsEveryTasksFiles("$CONTAINER_ID", "$JVM_PID", "$PPID");

    assertThat(run.job().containersStarted()).isEqualTo(1 + LINES.size());
  }

  /** Each task writes its line to one file for each of the shell's expressions. */
  private static ClientRun keepsEveryTasksFiles(String... names) throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-script");
    List<Path> folders = new ArrayList<>();
    StringBuilder script = new StringBuilder("set -e; line=$(cat)\n");
    for (String name : names) {
      Path folder = Files.createDirectory(workspace.localPath("side-" + folders.size()));
      folders.add(folder);
      script.append("echo $line > %s/$(basename %s)\n".formatted(folder, name));
    }
    var in = workspace.writeFiles("in", LINES.size(), LINES::get);
    Object[] arguments = {
      "-input", in, "-output", workspace.path("out"), "-mapper", "sh side.sh", "-reducer", "NONE"
    };
    ClientRun run =
        workspace
            .client()
            .agent()
            .cap(1)
            .option("-files", Files.writeString(workspace.localPath("side.sh"), script))
            .startJar(Build.library("hadoop-streaming"), "", arguments)
            .succeeded();

    for (Path folder : folders) {
      try (Stream<Path> files = Files.list(folder)) {
        assertThat(files.toList())
            .as(names[folders.indexOf(folder)])
            .map(file -> Files.readString(file))
            .containsExactlyInAnyOrderElementsOf(LINES);
      }
    }
    return run;
  }
}
