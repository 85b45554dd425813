package io.splitwarden.site;

import com.google.auto.value.AutoValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.yarn.api.records.ResourceInformation;
import org.apache.hadoop.yarn.util.UnitsConversionUtil;
import org.apache.hadoop.yarn.util.resource.ResourceUtils;

/** The memory and cores of a container, and what a job asks for each of its kinds. */
@AutoValue
public abstract class ContainerSize {
  public abstract long memoryMb();

  public abstract long vcores();

  public static ContainerSize of(long memoryMb, long vcores) {
    return new AutoValue_ContainerSize(memoryMb, vcores);
  }

  public static ContainerSize ofMap(Configuration conf) {
    return of(
            taskMemory(conf, MRJobConfig.MAP_MEMORY_MB, TaskType.MAP),
            conf.getInt(MRJobConfig.MAP_CPU_VCORES, MRJobConfig.DEFAULT_MAP_CPU_VCORES))
        .overriddenBy(conf, MRJobConfig.MAP_RESOURCE_TYPE_PREFIX);
  }

  public static ContainerSize ofReduce(Configuration conf) {
    return of(
            taskMemory(conf, MRJobConfig.REDUCE_MEMORY_MB, TaskType.REDUCE),
            conf.getInt(MRJobConfig.REDUCE_CPU_VCORES, MRJobConfig.DEFAULT_REDUCE_CPU_VCORES))
        .overriddenBy(conf, MRJobConfig.REDUCE_RESOURCE_TYPE_PREFIX);
  }

  public static ContainerSize ofAm(Configuration conf) {
    return of(
            conf.getInt(MRJobConfig.MR_AM_VMEM_MB, MRJobConfig.DEFAULT_MR_AM_VMEM_MB),
            conf.getInt(MRJobConfig.MR_AM_CPU_VCORES, MRJobConfig.DEFAULT_MR_AM_CPU_VCORES))
        .overriddenBy(conf, MRJobConfig.MR_AM_RESOURCE_PREFIX);
  }

  private static long taskMemory(Configuration conf, String key, TaskType type) {
    int configured = conf.getInt(key, MRJobConfig.DEFAULT_MAP_MEMORY_MB);
    if (configured > 0) {
      return configured;
    }
    try {
      // Hadoop 3 derives an unset size from the heap option, in a method that Hadoop 2 lacks.
      return (Integer)
          JobConf.class
              .getMethod("getMemoryRequired", TaskType.class)
              .invoke(new JobConf(conf), type);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(key + " is " + configured + "; set a size in MB", e);
    }
  }

  /** Keys such as {@code mapreduce.map.resource.memory-mb} win over the older ones. */
  private ContainerSize overriddenBy(Configuration conf, String prefix) {
    long memoryMb = memoryMb();
    long vcores = vcores();
    for (ResourceInformation asked : ResourceUtils.getRequestedResourcesFromConfig(conf, prefix)) {
      String name = asked.getName();
      if (name.equals(MRJobConfig.RESOURCE_TYPE_NAME_MEMORY)
          || name.equals(MRJobConfig.RESOURCE_TYPE_ALTERNATIVE_NAME_MEMORY)) {
        String units = asked.getUnits().isEmpty() ? "Mi" : asked.getUnits();
        memoryMb = UnitsConversionUtil.convert(units, "Mi", asked.getValue());
      } else if (name.equals(MRJobConfig.RESOURCE_TYPE_NAME_VCORE)) {
        vcores = asked.getValue();
      }
    }
    return of(memoryMb, vcores);
  }
}
