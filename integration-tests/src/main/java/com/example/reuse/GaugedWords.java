package com.example.reuse;

import com.example.bench.CountWords;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/** Counts words, and leaves the state of its JVM in the task's counters. */
public final class GaugedWords extends CountWords.Unmergeable {
  /** All but the threads are bytes. */
  public enum Gauge {
    HEAP_IN_USE,
    METASPACE,
    COMPILED_CODE,
    THREADS
  }

  @Override
  protected void cleanup(Context task) {
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      long used = pool.getUsage().getUsed();
      if (pool.getType() == MemoryType.HEAP) {
        task.getCounter(Gauge.HEAP_IN_USE).increment(used);
      } else if (pool.getName().equals("Metaspace")) {
        task.getCounter(Gauge.METASPACE).increment(used);
      } else if (pool.getName().startsWith("Code")) {
        task.getCounter(Gauge.COMPILED_CODE).increment(used);
      }
    }
    task.getCounter(Gauge.THREADS).increment(ManagementFactory.getThreadMXBean().getThreadCount());
  }
}
