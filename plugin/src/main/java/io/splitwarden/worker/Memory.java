package io.splitwarden.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Optional;

/** Checks between tasks that the JVM has not filled up with what earlier ones left. */
final class Memory {
  /** Metaspace that may go to the classes of ended tasks, beyond what the first task needed. */
  private static final long SPARE_METASPACE_BYTES = 64L << 20;

  private static final double FULL = 0.85;

  private final long containerBytes;
  private long firstMetaspaceBytes = -1;

  Memory(long containerBytes) {
    this.containerBytes = containerBytes;
  }

  /** What is short even after a full collection. */
  Optional<String> shortage() {
    if (measure().isPresent()) {
      System.gc();
      return measure();
    }
    return Optional.empty();
  }

  private Optional<String> measure() {
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (pool.getName().equals("Metaspace") && isFull(pool.getUsage())) {
        return Optional.of("the classes of earlier tasks fill the metaspace");
      }
    }
    return ProcessStatus.ofThisJvm()
        .filter(jvm -> jvm.residentBytes() > containerBytes * FULL)
        .map(any -> "the JVM has grown close to its container's memory");
  }

  private boolean isFull(MemoryUsage metaspace) {
    if (firstMetaspaceBytes < 0) {
      firstMetaspaceBytes = metaspace.getUsed();
    }
    return metaspace.getUsed() > firstMetaspaceBytes + SPARE_METASPACE_BYTES
        || (metaspace.getMax() > 0 && metaspace.getUsed() > metaspace.getMax() * FULL);
  }
}
