package io.splitwarden.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;

/** Compiles jobs at test time, so that they can be built for any release and need pass no lint. */
final class Javac {
  private static final String IMPORTS =
      """
      import java.io.*; import java.nio.charset.*; import java.text.*; import java.util.*;
      import java.util.concurrent.*; import java.util.concurrent.atomic.*;
      import java.util.function.*; import java.util.regex.*; import java.util.stream.*;
      import org.apache.hadoop.conf.*; import org.apache.hadoop.io.*;
      import org.apache.hadoop.fs.Path; import org.apache.hadoop.fs.FileSystem;
      """;

  static final String NEW_API =
      """
      import org.apache.hadoop.mapreduce.*; import org.apache.hadoop.mapreduce.lib.input.*;
      import org.apache.hadoop.mapreduce.lib.output.*;
      """;
  static final String OLD_API = "import org.apache.hadoop.mapred.*;\n";

  private Javac() {}

  /** Compiles, for each package name, the source of its public class {@code M}, into the folder. */
  static void compile(Map<String, String> sources, int release, Path folder) throws IOException {
    List<String> arguments = new ArrayList<>();
    arguments.addAll(
        List.of("--release", "" + release, "-proc:none", "-nowarn", "-d", "" + folder));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = Files.createDirectories(folder.resolve(source.getKey())).resolve("M.java");
      Files.writeString(file, "package " + source.getKey() + ";" + IMPORTS + source.getValue());
      arguments.add(file.toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
  }

  static URLClassLoader loader(Path folder) throws IOException {
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Javac.class.getClassLoader());
  }
}
