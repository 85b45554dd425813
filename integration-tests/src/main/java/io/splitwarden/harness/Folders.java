package io.splitwarden.harness;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Reads whole folders, so that outputs can be compared by names and bytes. */
public final class Folders {
  private Folders() {}

  /**
   * Every file below {@code folder} by its relative name, with one character for each byte. An
   * empty subfolder appears too, as its name and a slash.
   */
  public static SortedMap<String, String> read(FileSystem fs, Path folder) throws IOException {
    SortedMap<String, String> files = new TreeMap<>();
    for (FileStatus entry : fs.listStatus(folder)) {
      String name = entry.getPath().getName();
      if (entry.isFile()) {
        try (InputStream in = fs.open(entry.getPath())) {
          files.put(name, new String(in.readAllBytes(), ISO_8859_1));
        }
      } else {
        SortedMap<String, String> below = read(fs, entry.getPath());
        below.forEach((child, bytes) -> files.put(name + "/" + child, bytes));
        if (below.isEmpty()) {
          files.put(name + "/", "");
        }
      }
    }
    return files;
  }
}
