package io.splitwarden.operator;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.harness.Build;
import io.splitwarden.harness.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * A host outside the checkout with a Hadoop client and the unpacked release. Maven has no Hadoop
 * distribution, so a short script stands in for {@code bin/hadoop}.
 */
final class ClientHost {
  private static final String HADOOP_SCRIPT =
      """
      #!/usr/bin/env bash
      [ ! -f "$HADOOP_CONF_DIR/hadoop-env.sh" ] || . "$HADOOP_CONF_DIR/hadoop-env.sh"
      export CLASSPATH=$HADOOP_CONF_DIR:$(< "$HADOOP_HOME/jars")
      [ "$1" != classpath ] || exec echo "$CLASSPATH"
      exec "$JAVA_HOME/bin/java" $HADOOP_OPTS $HADOOP_CLIENT_OPTS org.apache.hadoop.util.RunJar "${@:2}"
      """;

  final Path home;
  final Path release;
  private final Path hadoop;
  final Path confDir;

  ClientHost(Path home, Workspace workspace) throws IOException, InterruptedException {
    this.home = home;
    release = Files.createDirectory(home.resolve("splitwarden"));
    hadoop = home.resolve("hadoop");
    Path script = Files.createDirectories(hadoop.resolve("bin")).resolve("hadoop");
    assertThat(Files.writeString(script, HADOOP_SCRIPT).toFile().setExecutable(true)).isTrue();
    Files.writeString(
        hadoop.resolve("jars"),
        Build.hadoopJars().stream().map(Path::toString).collect(Collectors.joining(":")));
    confDir = workspace.client().splitwarden("--version").succeeded().folder().resolve("conf");
    run("tar", "-xzf", archive(), "-C", release, "--strip-components", 1);
  }

  private static Path archive() throws IOException {
    try (Stream<Path> built = Files.list(Build.splitwardenJar().getParent())) {
      return built.filter(file -> file.toString().endsWith(".tar.gz")).findAny().orElseThrow();
    }
  }

  /** Appends a file from the release's conf/ to Hadoop's file of that name. */
  void append(String name) throws IOException {
    String lines = "\n" + Files.readString(release.resolve("conf").resolve(name));
    Files.writeString(confDir.resolve(name), lines, CREATE, APPEND);
  }

  /** Copies an example's properties into mapred-site.xml, with this host's paths and then these. */
  void adopt(String example, Map<String, String> changes) throws IOException {
    Path file = confDir.resolve("mapred-site.xml");
    Configuration site = new Configuration(false);
    site.addResource(file.toUri().toURL());
    Configuration added = new Configuration(false);
    added.addResource(release.resolve("conf/" + example + "/mapred-site.xml").toUri().toURL());
    for (Map.Entry<String, String> property : added) {
      String value = property.getValue().replace("/opt/splitwarden", release.toString());
      String before = property.getKey().endsWith("-opts") ? site.get(property.getKey(), "") : "";
      site.set(property.getKey(), (before + " " + value).trim());
    }
    changes.forEach(site::set);
    try (OutputStream out = Files.newOutputStream(file)) {
      site.writeXml(out);
    }
  }

  Output splitwarden(Object... args) throws IOException, InterruptedException {
    return run(release.resolve("bin/splitwarden"), args);
  }

  Output hadoop(Object... args) throws IOException, InterruptedException {
    return run(hadoop.resolve("bin/hadoop"), args);
  }

  /** Fails unless the program exits with 0. */
  private Output run(Object program, Object... args) throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of(program), Stream.of(args)).map(Object::toString).toList();
    File out = home.resolve("stdout").toFile();
    File err = home.resolve("stderr").toFile();
    ProcessBuilder process = new ProcessBuilder(command).directory(home.toFile());
    process.environment().remove("HADOOP_CLIENT_OPTS");
    process.environment().putAll(environment());
    int status = process.redirectOutput(out).redirectError(err).start().waitFor();
    Output output = new Output(Files.readString(out.toPath()), Files.readString(err.toPath()));
    assertThat(status).as("%s printed %s", command, output).isZero();
    return output;
  }

  private Map<String, String> environment() {
    return Map.of(
        "JAVA_HOME", System.getProperty("java.home"),
        "HADOOP_HOME", hadoop.toString(),
        "HADOOP_CONF_DIR", confDir.toString(),
        "HADOOP_USER_NAME", "alice",
        "SPLITWARDEN_HOME", release.toString(),
        "HADOOP_OPTS",
            "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Duser.home=%s -Djdk.net.hosts.file=%s"
                .formatted(home, System.getProperty("jdk.net.hosts.file")));
  }

  record Output(String out, String err) {}
}
