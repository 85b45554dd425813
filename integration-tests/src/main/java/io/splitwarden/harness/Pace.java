package io.splitwarden.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How a cluster trades likeness to production for speed. */
public enum Pace {
  /** For tests and the demo: quick heartbeats, and JVMs that start cheaply. */
  FAST(
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms96m"),
      Map.of(
          "yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", "100",
          "yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", "100",
          "mapreduce.client.progressmonitor.pollinterval", "200",
          "mapreduce.task.io.sort.mb", "4",
          // On a busy machine speculation would make the counts of attempts vary.
          "mapreduce.map.speculative", "false",
          "mapreduce.reduce.speculative", "false")),

  /** For benchmarks: Hadoop's own heartbeats, buffers and JVM flags. */
  HADOOP_DEFAULTS(List.of(), Map.of("mapreduce.client.progressmonitor.pollinterval", "100"));

  @SuppressWarnings("ImmutableEnumChecker") // List.of
  private final List<String> jvmFlags;

  @SuppressWarnings("ImmutableEnumChecker") // Map.of
  private final Map<String, String> settings;

  Pace(List<String> jvmFlags, Map<String, String> settings) {
    this.jvmFlags = jvmFlags;
    this.settings = settings;
  }

  /** The options of every JVM: clients, AMs and tasks. */
  List<String> jvmOptions() {
    List<String> options = new ArrayList<>(jvmFlags);
    options.add(Loopback.jvmOption());
    options.add("-Djava.net.preferIPv4Stack=true");
    // Hadoop before 3.5 needs this on Java 17.
    options.add("--add-opens=java.base/java.lang=ALL-UNNAMED");
    return options;
  }

  Path javaHome() throws IOException {
    return this == FAST ? ClassArchive.javaHome() : Path.of(System.getProperty("java.home"));
  }

  Map<String, String> settings() {
    return settings;
  }
}
