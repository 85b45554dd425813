package io.splitwarden.harness;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where {@code mvn package} leaves the files that the harness runs. */
public final class Build {
  /** Jars that only the cluster's daemons load. Every other JVM starts sooner without them. */
  private static final Pattern DAEMONS_ONLY =
      Pattern.compile(
          ".*-tests\\.jar|(junit|opentest4j|apiguardian|hadoop-mini|hadoop-hdfs-\\d"
              + "|hadoop-yarn-server-(resourcemanager|applicationhistoryservice|timelineservice)"
              + "|netty-(codec-(?!http-)|resolver-dns|transport-(native|rxtx|sctp|udt|classes))"
              + "|ehcache|HikariCP|mssql|fst-|jline|jna-|jsonschema2pojo|codemodel).*");

  private Build() {}

  /** This module's {@code target} folder. */
  public static Path target() {
    try {
      var classes = Build.class.getProtectionDomain().getCodeSource().getLocation();
      return Path.of(classes.toURI()).resolveSibling("");
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The root of the checkout. */
  public static Path checkout() {
    Path module = target();
    while (!module.endsWith("integration-tests")) {
      module = module.resolveSibling("");
    }
    return module.resolveSibling("");
  }

  /** The packaged product. */
  public static Path splitwardenJar() {
    return checkout().resolve("plugin/target/splitwarden.jar");
  }

  /** The classes under {@code com.example}, as a user's job jar. */
  public static Path jobJar() {
    return target().resolve("integration-tests-jobs.jar");
  }

  /** A jar that the pom copies to {@code target/libs}, such as {@code hadoop-streaming}. */
  public static Path library(String artifactId) {
    return target().resolve("libs").resolve(artifactId + ".jar");
  }

  /** The jars that a profile copies to a folder in {@code target/libs}. */
  public static Path[] libraries(String folder) throws IOException {
    try (Stream<Path> jars = Files.list(target().resolve("libs").resolve(folder))) {
      return jars.sorted().toArray(Path[]::new);
    }
  }

  /** The jars of Hadoop that clients and containers get; none holds a job or Splitwarden. */
  public static List<Path> hadoopJars() throws IOException {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(Files.readString(target().resolve("cluster.classpath")).strip())
        .map(Path::of)
        .filter(jar -> !DAEMONS_ONLY.matcher(jar.getFileName().toString()).matches())
        .toList();
  }
}
