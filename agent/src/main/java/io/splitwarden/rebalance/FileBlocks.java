package io.splitwarden.rebalance;

import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A file's length and the hosts of its blocks, asked once for all of its splits. */
final class FileBlocks {
  final long length;
  private final NavigableMap<Long, String[]> hostsByOffset = new TreeMap<>();

  FileBlocks(Path path, Configuration conf) throws IOException {
    FileSystem fs = path.getFileSystem(conf);
    FileStatus file = fs.getFileStatus(path);
    length = file.getLen();
    for (BlockLocation block : fs.getFileBlockLocations(file, 0, length)) {
      hostsByOffset.put(block.getOffset(), block.getHosts());
    }
  }

  String[] hostsAt(long offset) {
    Map.Entry<Long, String[]> block = hostsByOffset.floorEntry(offset);
    return block == null ? new String[0] : block.getValue();
  }
}
