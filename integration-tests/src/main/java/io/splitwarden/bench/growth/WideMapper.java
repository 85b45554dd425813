package io.splitwarden.bench.growth;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** A mapper that reaches as many classes as it is asked to: a tree in which each calls two more. */
final class WideMapper {
  static final String NAME = "Wide";

  private static final String MAPPER =
      """
      import org.apache.hadoop.io.*;

      public class Wide extends org.apache.hadoop.mapreduce.Mapper<Object, Text, Text, IntWritable> {
        protected void map(Object offset, Text line, Context context)
            throws java.io.IOException, InterruptedException {
          context.write(new Text(new Step0().apply(line.toString())), new IntWritable(1));
        }
      }
      """;

  private static final String STEP =
      """
      class Step%d {
        private final StringBuilder seen = new StringBuilder();

        String apply(String text) {
          seen.append(text.trim());
          return seen.length() > 9 ? %s : %s;
        }
      }
      """;

  private WideMapper() {}

  /** Returns the folder, which then holds the classes. */
  static Path compile(int classes, Path folder) throws IOException {
    StringBuilder source = new StringBuilder(MAPPER);
    for (int step = 0; step < classes; step++) {
      source.append(STEP.formatted(step, call(2 * step + 1, classes), call(2 * step + 2, classes)));
    }
    Path file = Files.writeString(Files.createDirectories(folder).resolve(NAME + ".java"), source);
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    if (javac.run(System.err, System.err, "-proc:none", file.toString()) != 0) {
      throw new IOException("cannot compile " + file);
    }
    return folder;
  }

  private static String call(int step, int classes) {
    return step < classes ? "new Step" + step + "().apply(seen.toString())" : "text";
  }
}
