package io.splitwarden.merge;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Counter;

/** Keeps the "Bytes Read" counter, which Hadoop keeps only if a task's own split is a file. */
final class InputBytes {
  private final Counter counter;
  private final Configuration conf;
  private final Map<String, Long> atStart = bytesReadByScheme();
  private final Set<String> inputSchemes = new HashSet<>();
  private long counted;

  InputBytes(Counter counter, Configuration conf) {
    this.counter = counter;
    this.conf = conf;
  }

  /** Brings the counter up to date after a member that read this file. */
  void update(Path input, MemberFile members) throws IOException {
    inputSchemes.add(scheme(input));
    Map<String, Long> now = bytesReadByScheme();
    long total = inputSchemes.contains(scheme(members.path())) ? -members.bytesRead() : 0;
    for (String scheme : inputSchemes) {
      total += now.getOrDefault(scheme, 0L) - atStart.getOrDefault(scheme, 0L);
    }
    if (total > counted) {
      counter.increment(total - counted);
      counted = total;
    }
  }

  private String scheme(Path path) {
    String scheme = path.toUri().getScheme();
    return scheme != null ? scheme : FileSystem.getDefaultUri(conf).getScheme();
  }

  @SuppressWarnings("deprecation") // MapTask reads the same statistics.
  private static Map<String, Long> bytesReadByScheme() {
    Map<String, Long> bytes = new HashMap<>();
    for (FileSystem.Statistics statistics : FileSystem.getAllStatistics()) {
      bytes.merge(statistics.getScheme(), statistics.getBytesRead(), Long::sum);
    }
    return bytes;
  }
}
