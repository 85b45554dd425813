package io.splitwarden.proof;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.mapred.JobConf;

/**
 * A small job from a catalogue of samples. After its {@code == title} come headers, then the body
 * of its mapper {@code M}, in which the word "map" before a brace stands for the method's whole
 * signature. Nested classes take up roles by their names, as {@link Roles} lists them.
 *
 * <p>The headers are {@code @merge}, {@code @cut}, {@code @uber} or {@code @light} with a part of
 * the reason why that claim fails, {@code @old} for the old API, {@code @java} with the least
 * release, and {@code @set} with a key and a value. A job with none of the first four is proven in
 * full.
 */
record Sample(String packageName, String title, String text) {
  private static final List<String> CATALOGUES =
      List.of("everyday", "statics", "outside", "closing", "shared", "cutting", "formats");

  static List<Sample> all() throws IOException {
    List<Sample> samples = new ArrayList<>();
    for (String catalogue : CATALOGUES) {
      try (InputStream in = Sample.class.getResourceAsStream(catalogue + ".txt")) {
        String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        for (String entry : text.substring("== ".length()).split("(?m)^== ", -1)) {
          String[] titleAndText = entry.split("\n", 2);
          samples.add(new Sample(catalogue + samples.size(), titleAndText[0], titleAndText[1]));
        }
      }
    }
    return samples;
  }

  List<String> headers(String name) {
    Matcher header = Pattern.compile("(?m)^@" + name + "\\b ?(.*)$").matcher(text);
    return header.results().map(match -> match.group(1)).toList();
  }

  boolean compilesFor(int release) {
    return headers("java").stream().allMatch(least -> Integer.parseInt(least) <= release);
  }

  boolean oldApi() {
    return !headers("old").isEmpty();
  }

  String source() {
    return Roles.mapperSource(oldApi(), text.replaceAll("(?m)^@[a-z].*$", ""));
  }

  JobConf configure(ClassLoader loader) {
    JobConf job = Roles.configure(packageName, source(), oldApi());
    job.setClassLoader(loader);
    for (String setting : headers("set")) {
      String[] keyAndValue = setting.split(" ", 2);
      job.set(keyAndValue[0], keyAndValue[1].replace("M$", packageName + ".M$"));
    }
    return job;
  }

  List<Class<?>> splitClasses(ClassLoader loader) throws ClassNotFoundException {
    return List.of(
        text.contains("class Split ")
            ? loader.loadClass(packageName + ".M$Split")
            : Roles.fileSplit(oldApi()));
  }
}
