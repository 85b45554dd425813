package io.splitwarden.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.statistics.IOStatisticsContext;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.lib.aggregate.ValueAggregatorJobBase;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.Logger;

/** The test classes stand for the job's jar, and the rest of the class path for the cluster's. */
class TaskClassLoaderTest {
  public static final class Key extends Text {
    static {
      WritableComparator.define(Key.class, new Text.Comparator());
    }
  }

  private final ClassPath classPath =
      new ClassPath(
          ClassLoader.getSystemClassLoader(),
          Set.of(ClassFile.sourceOf(Key.class.getProtectionDomain())));

  @ParameterizedTest
  @ValueSource(classes = {Key.class, StringUtils.class, ValueAggregatorJobBase.class})
  void eachTaskHasItsOwnCopyFromTheSamePlace(Class<?> original) throws Exception {
    Class<?> copy = inNewTask(original);

    assertThat(copy).isNotSameAs(original).isNotSameAs(inNewTask(original));
    assertThat(ClassFile.sourceOf(copy.getProtectionDomain()))
        .isEqualTo(ClassFile.sourceOf(original.getProtectionDomain()));
    assertThat(copy.getPackage().getImplementationVersion())
        .isEqualTo(original.getPackage().getImplementationVersion());
  }

  @ParameterizedTest
  @ValueSource(
      classes = {String.class, org.w3c.dom.Node.class, Text.class, Logger.class, JobCalls.class})
  void theJdkHadoopAndLoggingAreShared(Class<?> original) throws Exception {
    assertThat(inNewTask(original)).isSameAs(original);
  }

  @Test
  void aMissingClassIsMissing() {
    assertThatExceptionOfType(ClassNotFoundException.class)
        .isThrownBy(() -> Class.forName("com.acme.None", false, new TaskClassLoader(classPath)));
  }

  @Test
  void hadoopsCachesLetGoOfATasksClasses() throws Exception {
    Class<?> key = inNewTask(Key.class);
    ReflectionUtils.newInstance(key, null);
    assertThat(cachedKeyTypes()).contains(key);

    HadoopCaches.clear();

    assertThat(cachedKeyTypes()).contains(Text.class).doesNotContain(key);
  }

  @Test
  void hadoopsCachesLetGoOfATasksThread() throws Exception {
    IOStatisticsContext before = IOStatisticsContext.getCurrentIOStatisticsContext();

    HadoopCaches.clear();

    assertThat(IOStatisticsContext.getCurrentIOStatisticsContext()).isNotSameAs(before);
  }

  @Test
  void aJobsClassInTheSystemLoaderIsAnEscapeAndALibrarysIsNot() throws IOException {
    JobClassWatch watch = new JobClassWatch(classPath);

    defineInSystemLoader(watch, StringUtils.class);
    assertThat(watch.escape()).isEmpty();
    defineInSystemLoader(watch, Key.class);
    assertThat(watch.escape()).get().asString().contains(Key.class.getName());
  }

  private Class<?> inNewTask(Class<?> type) throws ClassNotFoundException {
    return Class.forName(type.getName(), false, new TaskClassLoader(classPath));
  }

  private void defineInSystemLoader(JobClassWatch watch, Class<?> type) {
    String name = type.getName().replace('.', '/');
    watch.transform(classPath.system(), name, null, type.getProtectionDomain(), new byte[0]);
  }

  private static Set<Object> cachedKeyTypes() throws ReflectiveOperationException {
    return Set.copyOf(
        ((Map<?, ?>) Members.field(WritableComparator.class, "comparators").get(null)).keySet());
  }
}
