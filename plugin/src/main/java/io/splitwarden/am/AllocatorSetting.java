package io.splitwarden.am;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * The private fields through which the AM caps a job. The allocator fills them from the job's
 * settings before YARN has named the queue, and so before the rule is known.
 */
public enum AllocatorSetting {
  /** Stands for mapreduce.job.running.map.limit. */
  RUNNING_MAP_LIMIT("maxRunningMaps", int.class),

  /** Stands for mapreduce.job.reduce.slowstart.completedmaps. */
  REDUCE_SLOW_START("reduceSlowStart", float.class);

  /** By name, since a client that runs {@code doctor} need not have the class. */
  private static final String ALLOCATOR =
      "org.apache.hadoop.mapreduce.v2.app.rm.RMContainerAllocator";

  private final String fieldName;
  private final Class<?> type;

  AllocatorSetting(String fieldName, Class<?> type) {
    this.fieldName = fieldName;
    this.type = type;
  }

  /** One sentence for each that could not be set in the Hadoop of this class loader. */
  public static List<String> problems(ClassLoader loader) {
    List<String> problems = new ArrayList<>();
    for (AllocatorSetting setting : values()) {
      try {
        setting.field(loader);
      } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
        problems.add(setting.complaint() + " (" + e + ")");
      }
    }
    return problems;
  }

  void set(Object allocator, Number value) {
    try {
      field(allocator.getClass().getClassLoader()).set(allocator, value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(complaint(), e);
    }
  }

  private Field field(ClassLoader loader) throws ReflectiveOperationException {
    Field field = loader.loadClass(ALLOCATOR).getDeclaredField(fieldName);
    if (field.getType() != type) {
      throw new NoSuchFieldException(fieldName + " is of type " + field.getType().getName());
    }
    field.setAccessible(true);
    return field;
  }

  private String complaint() {
    return "the AM cannot set " + ALLOCATOR + "." + fieldName;
  }
}
