package io.splitwarden.reuse;

import static com.example.reuse.Deed.NOTHING;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.reuse.Probe.Report;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class MissingHookIT {
  @Test
  void theJobIsThrottledAndItsRecordNamesTheHook() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-missing-hook");
    Path jar = Files.copy(Build.splitwardenJar(), workspace.localPath("splitwarden.jar"));
    try (FileSystem entries = FileSystems.newFileSystem(jar)) {
      Files.delete(entries.getPath("io/splitwarden/reuse/hook/ReuseAdvice$LauncherEvent.class"));
    }
    Client client = workspace.client().jvmOption("-javaagent:" + jar).cap(1);
    Probe probe = Probe.start(workspace, client, 0, NOTHING, NOTHING);

    assertThat(probe.reports()).extracting(Report::container).doesNotHaveDuplicates();
    assertThat(probe.ledger().toString()).contains("throttle", "ContainerLauncherImpl.handle");
  }
}
