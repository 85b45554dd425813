package io.splitwarden.worker;

import java.lang.instrument.Instrumentation;
import java.nio.file.Paths;
import java.util.Optional;

/** The container as its JVM sees it: what tasks have in common there, whichever JVM runs them. */
final class ThisContainer {
  final WorkFolder folder;
  final TaskIdentity identity;

  private final ContainerIdReaders idReaders = new ContainerIdReaders();
  private boolean scriptsAreSearched;

  ThisContainer(Instrumentation instrumentation, boolean hadEarlierJvm) throws Exception {
    // Before any class of Hadoop's, some of which start a process when they load.
    JdkProcessState jdk = new JdkProcessState(instrumentation);
    identity = new TaskIdentity(jdk);
    if (hadEarlierJvm) {
      // The child of a task that starts again would go on writing to the attempt's output.
      StrayProcesses.killAll();
    }
    instrumentation.addTransformer(idReaders);
    folder = WorkFolder.open(Paths.get("").toAbsolutePath());
  }

  /** Why no other task may run here, after one that has ended. */
  Optional<String> obstacle(boolean mayHaveStartedProcess) throws Exception {
    if (mayHaveStartedProcess && !scriptsAreSearched) {
      scriptsAreSearched = true;
      idReaders.searchScripts(folder.shippedFiles());
    }
    return Findings.first(
        () -> mayHaveStartedProcess ? StrayProcesses.find() : Optional.empty(),
        idReaders::find,
        folder::damage);
  }
}
