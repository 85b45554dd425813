package io.splitwarden.worker;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ReflectionUtils;

/** Empties the static caches in which Hadoop would carry a task's objects into the next. */
public final class HadoopCaches {
  /** Maps whose keys are classes, as the owner's name and the field's. */
  private static final String[][] BY_CLASS = {
    {"org.apache.hadoop.util.ReflectionUtils", "CONSTRUCTOR_CACHE"},
    {"org.apache.hadoop.io.WritableComparator", "comparators"},
    {"org.apache.hadoop.io.compress.CodecPool", "compressorPool"},
    {"org.apache.hadoop.io.compress.CodecPool", "decompressorPool"},
    {"org.apache.hadoop.fs.FileSystem", "statisticsTable"},
    {"org.apache.hadoop.fs.AbstractFileSystem", "CONSTRUCTOR_CACHE"},
  };

  private static final Optional<Field> BY_THREAD = statisticsByThread();

  private HadoopCaches() {}

  /** Throws if this Hadoop lacks one of the caches; the AM calls it before it starts any worker. */
  public static void check() throws ReflectiveOperationException {
    serializations();
    for (String[] cache : BY_CLASS) {
      Members.field(Members.type(cache[0]), cache[1]);
    }
  }

  static void clear() throws IOException, ReflectiveOperationException {
    FileSystem.closeAll();
    FileSystem.clearStatistics();
    FileContext.clearStatistics();
    serializations().set(null, null);
    for (String[] cache : BY_CLASS) {
      Map<?, ?> entries = (Map<?, ?>) Members.field(Members.type(cache[0]), cache[1]).get(null);
      entries.keySet().removeIf(key -> TaskClassLoader.owns((Class<?>) key));
    }
    forgetThreads();
  }

  /** Hadoop keeps an entry for each thread that ever did I/O, and each task has its own thread. */
  private static void forgetThreads() throws ReflectiveOperationException {
    if (BY_THREAD.isPresent()) {
      Object contexts = BY_THREAD.get().get(null);
      contexts.getClass().getMethod("clear").invoke(contexts);
    }
  }

  private static Optional<Field> statisticsByThread() {
    try {
      Class<?> owner =
          Members.type("org.apache.hadoop.fs.statistics.impl.IOStatisticsContextIntegration");
      return Optional.of(Members.field(owner, "ACTIVE_IOSTATS_CONTEXT"));
    } catch (ReflectiveOperationException olderHadoop) {
      return Optional.empty();
    }
  }

  /** Made from the first configuration that copies an object, with that task's serializers. */
  private static Field serializations() throws NoSuchFieldException {
    return Members.field(ReflectionUtils.class, "serialFactory");
  }
}
