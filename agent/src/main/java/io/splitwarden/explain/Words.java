package io.splitwarden.explain;

import io.splitwarden.text.Plain;
import io.splitwarden.text.Sizes;
import org.apache.hadoop.fs.Path;

/** Numbers and paths as an explanation writes them. */
final class Words {
  private static final int LONGEST_PATH = 200;

  private Words() {}

  /** Exact, as in "10,000 bytes", unless the round form is, as in "128 MiB". */
  static String size(long bytes) {
    long unit = bytes < 1 << 20 ? 1 << 10 : 1 << 20;
    boolean round = bytes > 0 && bytes % unit == 0;
    return round ? Sizes.format(bytes) : Plain.count(bytes, "byte");
  }

  /** Without the scheme and authority, which may hold a password. */
  static String path(Path file) {
    return Plain.shortened(file.toUri().getPath(), LONGEST_PATH);
  }
}
