package io.splitwarden.worker;

import java.io.File;
import java.util.Optional;

/** Finds a process that a task left running. Only the container's end stops it, as on stock. */
final class StrayProcesses {
  private StrayProcesses() {}

  static Optional<String> find() {
    Optional<ProcessStatus> self = ProcessStatus.ofThisJvm();
    String[] ids = new File("/proc").list((any, name) -> Character.isDigit(name.charAt(0)));
    if (ids == null || !self.isPresent()) {
      return Optional.empty();
    }
    for (String id : ids) {
      Optional<ProcessStatus> stray = ProcessStatus.of(id).filter(it -> isStray(it, self.get()));
      if (stray.isPresent()) {
        return Optional.of("a task left the process " + stray.get().command() + " running");
      }
    }
    return Optional.empty();
  }

  /** The container's shell leads a session, which orphans stay in. */
  private static boolean isStray(ProcessStatus other, ProcessStatus jvm) {
    boolean inContainer = jvm.session() == jvm.parent() && other.session() == jvm.session();
    return (inContainer || other.parent() == jvm.id())
        && other.id() != jvm.id()
        && other.id() != jvm.parent()
        && !other.isZombie();
  }
}
