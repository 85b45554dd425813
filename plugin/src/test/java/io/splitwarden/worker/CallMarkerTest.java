package io.splitwarden.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.security.Security;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.security.SecurityUtil;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CallMarkerTest {
  /** Job code. Each setter here sets what is set already, so the test's JVM does not change. */
  public static final class Job extends JobConf {
    private static int calls;

    public static void direct() {
      Locale.setDefault(Locale.getDefault());
    }

    public static void unlisted() {
      Security.removeProvider("none such");
    }

    public static void inHadoop() {
      Configuration.addDefaultResource("core-site.xml");
    }

    public static void inherited() {
      addDefaultResource("core-site.xml");
    }

    public static void keepsItsConfiguration() {
      SecurityUtil.setConfiguration(new Configuration(false));
    }

    public static void onSingleton() {
      Runtime.getRuntime().removeShutdownHook(new Thread());
    }

    public static void ownIdentity() {
      ManagementFactory.getRuntimeMXBean().getName();
    }

    public static void byReference() {
      Consumer<Locale> setter = Locale::setDefault;
      setter.accept(Locale.getDefault());
    }

    public static void byReflection() throws ReflectiveOperationException {
      Locale.class.getMethod("setDefault", Locale.class).invoke(null, Locale.getDefault());
    }

    public static void comparatorForSharedKey() {
      WritableComparator.define(Text.class, new Text.Comparator());
    }

    public static void everyday() throws ReflectiveOperationException {
      addCall();
      Collections.addAll(new ArrayList<>(), "a");
      FileInputFormat.setInputPaths(new JobConf(false), "/in");
      String.class.getMethod("valueOf", int.class).invoke(null, calls);
      Integer.class.getField("MAX_VALUE").get(null);
    }

    private static void addCall() {
      calls = Math.addExact(calls, 1);
    }

    public static void setterNotReached() {
      if (calls < 0) {
        System.setProperty("never", "set");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "direct, calls java.util.Locale.setDefault",
    "unlisted, calls java.security.Security.removeProvider",
    "inHadoop, Configuration.addDefaultResource",
    "inherited, addDefaultResource",
    "keepsItsConfiguration, SecurityUtil.setConfiguration",
    "onSingleton, Runtime.removeShutdownHook",
    "ownIdentity, identity",
    "byReference, Locale.setDefault",
    "byReflection, Locale.setDefault by reflection",
    "comparatorForSharedKey, org.apache.hadoop.io.Text"
  })
  void aJvmWideCallIsNoticedWhenItRuns(String method, String reason) throws Exception {
    assertThat(runMarked(method)).get().asString().contains(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"everyday", "setterNotReached"})
  void otherCodeLeavesTheJvmClean(String method) throws Exception {
    assertThat(runMarked(method)).isEmpty();
  }

  private static Optional<String> runMarked(String name) throws Exception {
    byte[] marked;
    try (InputStream in =
        ClassLoader.getSystemResourceAsStream(ClassFile.resourceName(Job.class.getName()))) {
      marked = CallMarker.mark(in.readAllBytes(), ClassLoader.getSystemClassLoader()).orElseThrow();
    }
    var loader =
        new ClassLoader(CallMarkerTest.class.getClassLoader()) {
          Class<?> define() {
            return defineClass(Job.class.getName(), marked, 0, marked.length);
          }
        };
    Method method = loader.define().getMethod(name);
    method.invoke(null);
    return JobCalls.takeUnclean();
  }
}
