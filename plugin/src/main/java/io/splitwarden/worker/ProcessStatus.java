package io.splitwarden.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Optional;
import org.apache.hadoop.yarn.util.ProcfsBasedProcessTree;

/** One process, as Linux describes it in {@code /proc/PID/stat}. */
final class ProcessStatus {
  /** The number that proc(5) gives the first field after the command's name. */
  private static final int FIRST_FIELD = 3;

  private final String id;
  private final String command;
  private final String[] fields;

  private ProcessStatus(String line) {
    int nameStart = line.indexOf('(');
    int nameEnd = line.lastIndexOf(')');
    id = line.substring(0, nameStart).trim();
    command = line.substring(nameStart + 1, nameEnd);
    fields = line.substring(nameEnd + 2).split(" ", -1);
  }

  static Optional<ProcessStatus> ofThisJvm() {
    return of("self");
  }

  /** Empty if the process has ended, or this is not Linux. */
  static Optional<ProcessStatus> of(String id) {
    try {
      byte[] line = Files.readAllBytes(Paths.get("/proc", id, "stat"));
      return line.length == 0
          ? Optional.empty()
          : Optional.of(new ProcessStatus(new String(line, ISO_8859_1)));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  long id() {
    return Long.parseLong(id);
  }

  String command() {
    return command;
  }

  boolean isZombie() {
    return fields[0].equals("Z");
  }

  long parent() {
    return field(4);
  }

  long session() {
    return field(6);
  }

  /** User and system time, with that of the children that have ended. */
  long cpuMillis() {
    long ticks = field(14) + field(15) + field(16) + field(17);
    return ticks * ProcfsBasedProcessTree.JIFFY_LENGTH_IN_MILLIS;
  }

  long virtualBytes() {
    return field(23);
  }

  long residentBytes() {
    return field(24) * ProcfsBasedProcessTree.PAGE_SIZE;
  }

  private long field(int number) {
    return Long.parseLong(fields[number - FIRST_FIELD]);
  }
}
