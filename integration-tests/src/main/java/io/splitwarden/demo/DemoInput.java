package io.splitwarden.demo;

import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The demo's text files: made up, or taken from a folder of the user's. */
final class DemoInput {
  /** Stock Hadoop needs a second or two for each file, and the demo must end in minutes. */
  static final int MAX_FILES = 80;

  static final long MAX_MEBIBYTES = 128;

  private static final int SAMPLE_FILES = 40;

  private final List<Path> files;
  private final int leftOut;

  private DemoInput(List<Path> files, int leftOut) {
    this.files = files;
    this.leftOut = leftOut;
  }

  static DemoInput sample() {
    return new DemoInput(List.of(), 0);
  }

  /** The visible files in and below the folder, in the order of their names, up to the limits. */
  static DemoInput from(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException(folder + " is not a folder; give a folder of text files");
    }
    List<Path> found = visibleFiles(folder);
    List<Path> taken = new ArrayList<>();
    long room = MAX_MEBIBYTES << 20;
    for (Path file : found) {
      if (taken.size() < MAX_FILES && Files.size(file) <= room) {
        taken.add(file);
        room -= Files.size(file);
      }
    }
    if (taken.isEmpty()) {
      throw new IllegalArgumentException(
          folder
              + " holds no readable file of at most "
              + MAX_MEBIBYTES
              + " MiB; give a folder of text files");
    }
    return new DemoInput(taken, found.size() - taken.size());
  }

  int count() {
    return files.isEmpty() ? SAMPLE_FILES : files.size();
  }

  String description() {
    if (files.isEmpty()) {
      return SAMPLE_FILES + " small text files";
    }
    String limits = " (%d more are left out: the demo takes %d files and %d MiB at most)";
    return files.size()
        + " of your files"
        + (leftOut == 0 ? "" : limits.formatted(leftOut, MAX_FILES, MAX_MEBIBYTES));
  }

  org.apache.hadoop.fs.Path copyTo(Workspace workspace) throws IOException {
    if (files.isEmpty()) {
      return workspace.writeFiles("in", SAMPLE_FILES, file -> SampleText.lines(file, 100));
    }
    for (int index = 0; index < files.size(); index++) {
      // HDFS refuses some names and MapReduce skips others. The ending tells it the codec.
      String name = files.get(index).getFileName().toString().replaceAll("[^\\w.-]", "_");
      workspace.write(
          "in/" + index + "-" + name.substring(Math.max(0, name.length() - 100)),
          Files.readAllBytes(files.get(index)));
    }
    return workspace.path("in");
  }

  private static List<Path> visibleFiles(Path folder) throws IOException {
    Path real = folder.toRealPath();
    try (Stream<Path> all = Files.walk(real)) {
      return all.filter(file -> Files.isRegularFile(file) && Files.isReadable(file))
          .filter(file -> !("/" + real.relativize(file)).contains("/."))
          .sorted()
          .toList();
    }
  }
}
