package io.splitwarden.worker;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Optional;

/** Checks between tasks that the JVM has not filled up with what earlier ones left. */
final class Memory {
  /** Metaspace that may go to the classes of ended tasks, beyond what the first task needed. */
  private static final long SPARE_METASPACE_BYTES = 64L << 20;

  /** Descriptors beyond those of the JVM's start: room for Hadoop's jars and connections. */
  private static final int SPARE_OPEN_FILES = 512;

  /**
   * Only a collection of the whole heap unloads the classes of ended tasks, and small tasks seldom
   * cause one.
   */
  private static final int TASKS_BETWEEN_COLLECTIONS = 250;

  private static final double FULL = 0.85;

  private final long containerBytes;
  private final Optional<MemoryPoolMXBean> metaspace =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getName().equals("Metaspace"))
          .findAny();
  private final int openFileLimit = openFiles() + SPARE_OPEN_FILES;
  private long tasksEnded;
  private long metaspaceLimit;
  private long residentLimit;

  Memory(long containerBytes) {
    this.containerBytes = containerBytes;
  }

  /** Called after each task: what is short even after a full collection. */
  Optional<String> shortage() {
    if (++tasksEnded == 1) {
      setLimitsAfterFirstTask();
    }
    if (tasksEnded % TASKS_BETWEEN_COLLECTIONS == 0 || measure().isPresent()) {
      System.gc();
      return measure();
    }
    return Optional.empty();
  }

  private void setLimitsAfterFirstTask() {
    long most = metaspace.map(MemoryPoolMXBean::getUsage).map(MemoryUsage::getMax).orElse(-1L);
    metaspaceLimit =
        Math.min(
            metaspaceBytes() + SPARE_METASPACE_BYTES,
            most > 0 ? (long) (most * FULL) : Long.MAX_VALUE);
    // If one task already takes more, the node does not enforce the size and no fresh JVM helps.
    residentLimit =
        residentBytes() > containerBytes ? Long.MAX_VALUE : (long) (containerBytes * FULL);
  }

  private Optional<String> measure() {
    if (metaspaceBytes() > metaspaceLimit) {
      return Optional.of("the classes of earlier tasks fill the metaspace");
    }
    if (openFiles() > openFileLimit) {
      return Optional.of("earlier tasks left many files open");
    }
    return residentBytes() > residentLimit
        ? Optional.of("the JVM has grown close to its container's memory")
        : Optional.empty();
  }

  private long metaspaceBytes() {
    return metaspace.map(pool -> pool.getUsage().getUsed()).orElse(0L);
  }

  private static int openFiles() {
    String[] descriptors = new File("/proc/self/fd").list();
    return descriptors == null ? 0 : descriptors.length;
  }

  private static long residentBytes() {
    return ProcessStatus.ofThisJvm().map(ProcessStatus::residentBytes).orElse(0L);
  }
}
