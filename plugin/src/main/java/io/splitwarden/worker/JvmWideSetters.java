package io.splitwarden.worker;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Recognizes the methods of shared classes that change the whole JVM. It goes by their shape, not
 * by a list, so it errs towards a fresh JVM.
 */
final class JvmWideSetters {
  private static final Pattern CHANGING_VERB =
      Pattern.compile(
          "(set|add|put|insert|define|install|(un|de)?register|remove|reset|clear|init(ialize)?"
              + "|configure|log(in|out)|(re)?load|refresh|enable|disable|shutdown|handle)"
              + "(\\p{Upper}.*)?");

  /** A static method that takes one of these changes it, and not the JVM. */
  private static final Pattern TAKES_JOB_STATE =
      Pattern.compile("\\(.*/(Configuration|JobConf|Job|\\w+Context|Credentials);.*\\).*");

  /** These keep the configuration that they are given. */
  private static final Set<String> CONFIGURED_ONCE =
      setOf(
          "org.apache.hadoop.security.UserGroupInformation",
          "org.apache.hadoop.security.SecurityUtil",
          "org.apache.hadoop.mapreduce.counters.Limits",
          "org.apache.hadoop.yarn.util.RackResolver");

  /** Helpers whose static methods change only their arguments, the disk or the current thread. */
  private static final Set<String> STATELESS =
      setOf(
          "java.lang.Math",
          "java.lang.StrictMath",
          "java.lang.invoke.MethodHandles",
          "java.lang.reflect.Array",
          "java.nio.file.Files",
          "java.util.Arrays",
          "java.util.Collections",
          "java.util.ServiceLoader",
          "java.util.concurrent.locks.LockSupport",
          "org.apache.hadoop.fs.FileUtil",
          "org.apache.hadoop.ipc.CallerContext",
          "org.apache.log4j.MDC",
          "org.slf4j.MDC");

  /** Their objects belong to the JVM. */
  private static final Set<String> SINGLETONS =
      setOf(
          "java.lang.Runtime",
          "java.security.Provider",
          "java.util.logging.LogManager",
          "java.util.logging.Logger",
          "javax.management.MBeanServer",
          "org.apache.hadoop.metrics2.MetricsSystem",
          "org.apache.hadoop.security.UserGroupInformation",
          "org.apache.hadoop.util.ShutdownHookManager",
          "org.apache.log4j.Category",
          "org.apache.log4j.Logger");

  private JvmWideSetters() {}

  static boolean include(String owner, String method, String descriptor, boolean isStatic) {
    return haveOwner(owner, isStatic)
        && haveName(method)
        && (!isStatic
            || CONFIGURED_ONCE.contains(owner)
            || !TAKES_JOB_STATE.matcher(descriptor).matches());
  }

  static boolean haveName(String method) {
    return CHANGING_VERB.matcher(method).matches();
  }

  /** The cheap half of the test. */
  static boolean haveOwner(String owner, boolean isStatic) {
    return isStatic
        ? SharedPackages.outliveTasks(owner) && !STATELESS.contains(owner)
        : SINGLETONS.contains(owner);
  }

  private static Set<String> setOf(String... names) {
    return new HashSet<>(Arrays.asList(names));
  }
}
