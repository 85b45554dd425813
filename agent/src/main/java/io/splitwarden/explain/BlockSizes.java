package io.splitwarden.explain;

import java.util.OptionalLong;
import org.apache.hadoop.fs.Path;

/** Looks up a file's block size, which its splits do not carry. */
public interface BlockSizes {
  /** HDFS's default, which stands in when the size is not looked up and no cut shows it. */
  long USUAL = 128L << 20;

  /** Calls no file system. */
  BlockSizes UNKNOWN = file -> OptionalLong.empty();

  OptionalLong of(Path file);
}
