package io.splitwarden.worker;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Processes that a task left running. On stock Hadoop they end with its container. */
final class StrayProcesses {
  /** A process may start another just before it dies. */
  private static final int KILL_ROUNDS = 100;

  private static final long ROUND_MILLIS = 20;

  private StrayProcesses() {}

  static Optional<String> find() {
    return all().stream()
        .findFirst()
        .map(stray -> "a task left the process " + stray.command() + " running");
  }

  static void killAll() throws IOException, InterruptedException {
    int rounds = 0;
    for (List<ProcessStatus> strays = all(); !strays.isEmpty(); strays = all()) {
      String ids = strays.stream().map(stray -> " " + stray.id()).collect(Collectors.joining());
      if (++rounds > KILL_ROUNDS) {
        throw new IOException("cannot end the processes that a task left:" + ids);
      }
      new ProcessBuilder("/bin/sh", "-c", "kill -9" + ids).start().waitFor();
      Thread.sleep(ROUND_MILLIS);
    }
  }

  private static List<ProcessStatus> all() {
    List<ProcessStatus> strays = new ArrayList<>();
    Optional<ProcessStatus> self = ProcessStatus.ofThisJvm();
    String[] ids = new File("/proc").list((any, name) -> Character.isDigit(name.charAt(0)));
    if (ids != null && self.isPresent()) {
      for (String id : ids) {
        ProcessStatus.of(id).filter(it -> isStray(it, self.get())).ifPresent(strays::add);
      }
    }
    return strays;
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
