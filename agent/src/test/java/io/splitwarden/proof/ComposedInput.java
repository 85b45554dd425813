package io.splitwarden.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;

/**
 * A job's input composed from a seed: a few short files, some of them empty, with blank lines, with
 * any line ending and perhaps none at the end, in one or two splits each.
 */
record ComposedInput(
    Format format, List<List<String>> files, String ending, boolean endsLastLine, int splitsAFile) {

  enum Format {
    TEXT("TextInputFormat"),
    GZIP("TextInputFormat"),
    KEY_VALUE("KeyValueTextInputFormat"),
    SEQUENCE("SequenceFileInputFormat");

    final String className;

    Format(String className) {
      this.className = className;
    }
  }

  static ComposedInput draw(Random random) {
    Format format = ComposedJob.pick(List.of(Format.values()), random);
    List<List<String>> files = new ArrayList<>();
    for (int count = 3 + random.nextInt(4); files.size() < count; ) {
      // State can carry over only if two splits have records.
      files.add(lines(files.size() < 2 ? 1 + random.nextInt(9) : random.nextInt(10), random));
    }
    return new ComposedInput(
        format,
        files,
        ComposedJob.pick(List.of("\n", "\r\n", "\r"), random),
        random.nextBoolean(),
        format == Format.GZIP ? 1 : 1 + random.nextInt(2));
  }

  private static List<String> lines(int count, Random random) {
    List<String> lines = new ArrayList<>();
    for (int line = 0; line < count; line++) {
      String word = "wörd".repeat(1 + random.nextInt(4));
      lines.add(line > 0 && random.nextInt(6) == 0 ? "" : "key" + line + "\t" + word);
    }
    return lines;
  }

  /** Writes the files into the folder, sets the job to read them, and returns their splits. */
  Object[] provide(JobConf job, Path folder) throws IOException {
    job.set("mapreduce.input.fileinputformat.inputdir", folder.toUri().toString());
    if (job.getUseNewMapper()) {
      String name = "org.apache.hadoop.mapreduce.lib.input." + format.className;
      job.set("mapreduce.job.inputformat.class", name);
    } else {
      job.set("mapred.input.format.class", "org.apache.hadoop.mapred." + format.className);
    }
    List<Object> splits = new ArrayList<>();
    for (int number = 0; number < files.size(); number++) {
      Path file = folder.resolve("in" + number + (format == Format.GZIP ? ".gz" : ""));
      write(files.get(number), file, job);
      for (int piece = 0; piece < splitsAFile; piece++) {
        splits.add(split(file, piece, job.getUseNewMapper()));
      }
    }
    return splits.toArray();
  }

  private Object split(Path file, int piece, boolean newApi) throws IOException {
    var path = new org.apache.hadoop.fs.Path(file.toUri());
    long start = Files.size(file) * piece / splitsAFile;
    long length = Files.size(file) * (piece + 1) / splitsAFile - start;
    String[] hosts = {};
    return newApi
        ? new org.apache.hadoop.mapreduce.lib.input.FileSplit(path, start, length, hosts)
        : new FileSplit(path, start, length, hosts);
  }

  private void write(List<String> lines, Path file, JobConf job) throws IOException {
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream out = format == Format.GZIP ? new GZIPOutputStream(plain) : plain) {
      if (format == Format.SEQUENCE) {
        writeRecords(lines, out, job);
      } else if (!lines.isEmpty()) {
        out.write((String.join(ending, lines) + (endsLastLine ? ending : "")).getBytes(UTF_8));
      }
    }
  }

  private static void writeRecords(List<String> lines, OutputStream out, JobConf job)
      throws IOException {
    try (SequenceFile.Writer records =
        SequenceFile.createWriter(
            job,
            SequenceFile.Writer.stream(new FSDataOutputStream(out, null)),
            SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE),
            SequenceFile.Writer.keyClass(Text.class),
            SequenceFile.Writer.valueClass(Text.class))) {
      for (String line : lines) {
        records.append(new Text(), new Text(line));
        records.sync();
      }
    }
  }
}
