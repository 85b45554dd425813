package io.splitwarden.worker;

import java.util.stream.Stream;

/** The packages that all the tasks of a JVM share when the cluster provides them. */
final class SharedPackages {
  private static final String HADOOP = "org.apache.hadoop.";

  /** Hadoop's own runtime; not its examples and tools, nor HBase or Hive. */
  private static final String[] IN_HADOOP =
      Stream.of(
              ("classification conf constants crypto filecache fs ha hdfs http io ipc jmx log mapred"
                      + " mapreduce metrics2 net security service shaded thirdparty tracing util"
                      + " yarn")
                  .split(" "))
          .map(name -> HADOOP + name + ".")
          .toArray(String[]::new);

  /** Hadoop's aggregate library keeps a job's descriptors in a static field. */
  private static final String STATEFUL_LIBRARY = ".lib.aggregate.";

  private static final String[] LOGGING = {
    "org.slf4j.", "org.apache.log4j.", "org.apache.logging.", "org.apache.commons.logging."
  };

  /** What Hadoop plugs into itself: XML parsers, codecs with native code, and file systems. */
  private static final String[] PLUG_INS = {
    "org.apache.xerces.",
    "org.apache.xalan.",
    "org.apache.xml.",
    "com.ctc.wstx.",
    "org.codehaus.stax2.",
    "org.xerial.snappy.",
    "com.github.luben.zstd.",
    "net.jpountz.",
    "com.hadoop.compression.",
    "com.google.cloud.hadoop."
  };

  private static final String[] PLATFORM = {"java.", "javax.", "jdk.", "sun.", "com.sun."};

  private SharedPackages() {}

  static boolean contain(String className) {
    return containHadoop(className)
        || startsWithAny(className, LOGGING)
        || startsWithAny(className, PLUG_INS);
  }

  static boolean containHadoop(String className) {
    boolean inRoot = className.startsWith(HADOOP) && className.indexOf('.', HADOOP.length()) < 0;
    return inRoot || (startsWithAny(className, IN_HADOOP) && !className.contains(STATEFUL_LIBRARY));
  }

  /** Whether the class's static state outlives a task. */
  static boolean outliveTasks(String className) {
    return startsWithAny(className, PLATFORM) || contain(className);
  }

  private static boolean startsWithAny(String className, String[] prefixes) {
    for (String prefix : prefixes) {
      if (className.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
