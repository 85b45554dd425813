package io.splitwarden.harness;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;

/** Hadoop settings, which become a configuration folder or a {@link Configuration}. */
final class Site {
  private static final List<String> FILES = List.of("core", "hdfs", "yarn", "mapred");

  private final Map<String, String> settings = new TreeMap<>();

  /** What every client needs, with or without a cluster. */
  static Site base(Pace pace) {
    return new Site()
        .setAll(pace.settings())
        .set("mapreduce.client.completion.pollinterval", "100")
        .set(
            "hadoop.user.group.static.mapping.overrides",
            "alice=analysts;bob=engineers;dr.who=;" + System.getProperty("user.name") + "=admins");
  }

  static String classPath(List<Path> entries) {
    return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  Site set(String key, Object value) {
    settings.put(key, value.toString());
    return this;
  }

  Site setAll(Map<String, String> more) {
    settings.putAll(more);
    return this;
  }

  /** Adds to a list of JVM options. */
  Site append(String key, String option) {
    settings.merge(key, option, (before, added) -> before + " " + added);
    return this;
  }

  Site copy() {
    return new Site().setAll(settings);
  }

  <C extends Configuration> C applyTo(C conf) {
    settings.forEach(conf::set);
    return conf;
  }

  void writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (String file : FILES) {
      Configuration part = new Configuration(false);
      settings.keySet().stream()
          .filter(key -> fileOf(key).equals(file))
          .forEach(key -> part.set(key, settings.get(key)));
      try (OutputStream out = Files.newOutputStream(folder.resolve(file + "-site.xml"))) {
        part.writeXml(out);
      }
    }
  }

  /** A key in the wrong file would lose to the defaults that Hadoop loads after that file. */
  private static String fileOf(String key) {
    if (key.matches("(mapreduce|mapred|map|yarn\\.app\\.mapreduce|splitwarden)\\..*")) {
      return "mapred";
    }
    if (key.startsWith("yarn.")) {
      return "yarn";
    }
    return key.startsWith("dfs.") ? "hdfs" : "core";
  }
}
