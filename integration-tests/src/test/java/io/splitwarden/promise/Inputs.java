package io.splitwarden.promise;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** Tiny inputs whose files all differ in size, so that Hadoop numbers their tasks one way only. */
public final class Inputs {
  private Inputs() {}

  public static Path threeFiles(Workspace workspace) {
    return workspace.writeFiles("in", 3, Inputs::text);
  }

  /** Each gives a word count about one spill of a 1 MiB sort buffer. */
  static Path aSpillEach(Workspace workspace) {
    return workspace.writeFiles("in", 5, file -> SampleText.lines(file, 4000));
  }

  /** Together, and not one by one, they make HotSpot optimize a mapper. */
  static Path manyShortLines(Workspace workspace) {
    return workspace.writeFiles("in", 12, file -> "a,b\n".repeat(4000 + file));
  }

  /** A gzip file, a bzip2 file, a plain one and an empty one. */
  static Path compressedAndEmpty(Workspace workspace) throws IOException {
    var codecs = new CompressionCodecFactory(workspace.configuration());
    List<String> names = List.of("in/a.gz", "in/b.bz2");
    for (String name : names) {
      Path file = workspace.path(name);
      try (OutputStream out =
          codecs.getCodec(file).createOutputStream(workspace.fs().create(file))) {
        out.write(text(names.indexOf(name)).getBytes(UTF_8));
      }
    }
    workspace.write("in/c.txt", text(2));
    return workspace.write("in/empty.txt", "").getParent();
  }

  /** Three text files, and a smaller gzip file that ends within its header. */
  static Path withTruncatedGzip(Workspace workspace) throws IOException {
    try (OutputStream out = workspace.fs().create(workspace.path("in/cut.gz"))) {
      out.write(new byte[] {0x1f, (byte) 0x8b, 8});
    }
    return threeFiles(workspace);
  }

  static Path hugeLinesInSmallFiles(Workspace workspace) throws IOException {
    for (int file = 0; file < 9; file++) {
      try (OutputStream out =
          new GZIPOutputStream(workspace.fs().create(workspace.path("in/" + file + ".gz")))) {
        out.write("a".repeat(20_000_000 + 10_000 * file).getBytes(UTF_8));
      }
    }
    return workspace.path("in");
  }

  /** Three SequenceFiles, the first with no records. */
  static Path sequenceFiles(Workspace workspace) throws IOException {
    for (int file = 0; file < 3; file++) {
      try (SequenceFile.Writer writer =
          SequenceFile.createWriter(
              workspace.configuration(),
              SequenceFile.Writer.file(workspace.path("in/part-" + file)),
              SequenceFile.Writer.keyClass(LongWritable.class),
              SequenceFile.Writer.valueClass(Text.class))) {
        for (String line : SampleText.lines(file, file * 4).lines().toList()) {
          writer.append(new LongWritable(file), new Text(line));
        }
      }
    }
    return workspace.path("in");
  }

  /** Lines of two integers. */
  static Path numberPairs(Workspace workspace) {
    return workspace.writeFiles(
        "in",
        3,
        file ->
            IntStream.range(0, 5 + 3 * file)
                .mapToObj(line -> line % 3 + " " + (line * 37 + file * 11) % 50 + "\n")
                .collect(Collectors.joining()));
  }

  /** Three text files, and beside their folder the {@code names.json} that a job looks up. */
  static Path withNames(Workspace workspace) throws IOException {
    workspace.write("names.json", "{\"oak\": \"Quercus\", \"elm\": \"Ulmus\", \"yew\": \"Taxus\"}");
    return threeFiles(workspace);
  }

  private static String text(int file) {
    return "oak header\n" + SampleText.lines(file, 2 + 2 * file);
  }
}
