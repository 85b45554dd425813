package io.splitwarden.worker;

import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.log4j.LogManager;
import org.apache.log4j.PropertyConfigurator;
import org.slf4j.LoggerFactory;

/** Marks where each attempt begins in the logs that a container's tasks share. */
final class TaskLogs {
  private TaskLogs() {}

  static void markStreams(String attempt) {
    System.out.println(heading(attempt));
    System.err.println(heading(attempt));
  }

  static void begin(String attempt) {
    markStreams(attempt);
    if (Long.getLong(YarnConfiguration.YARN_APP_CONTAINER_LOG_SIZE, 0) > 0) {
      startOwnSyslog(attempt);
    }
    LoggerFactory.getLogger(TaskLogs.class).info(heading(attempt));
  }

  /** A size limit keeps only a file's end, where later tasks would crowd out earlier ones. */
  private static void startOwnSyslog(String attempt) {
    System.setProperty("hadoop.root.logfile", "syslog_" + attempt);
    LogManager.resetConfiguration();
    PropertyConfigurator.configure(
        ClassLoader.getSystemResource(System.getProperty("log4j.configuration")));
  }

  private static String heading(String attempt) {
    return "===== " + attempt + " =====";
  }
}
