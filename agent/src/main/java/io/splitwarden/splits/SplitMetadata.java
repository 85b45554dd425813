package io.splitwarden.splits;

import static org.apache.hadoop.io.WritableUtils.getVIntSize;

import java.io.IOException;
import java.util.Arrays;
import java.util.OptionalInt;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRConfig;

/**
 * The size of job.splitmetainfo, which the AM refuses past a limit that the client never checks.
 * After a header, it holds each split's hosts, its offset in job.split and its length.
 */
public final class SplitMetadata {
  private static final String LIMIT = "mapreduce.job.split.metainfo.maxsize";
  private static final long DEFAULT_LIMIT = 10_000_000;
  private static final int HEADER_BYTES = 9;
  private static final int SPLIT_FILE_HEADER_BYTES = 7;
  private static final int LONGEST_NUMBER_BYTES = 9;

  /** A merged map's host count, offset and length, at their longest. */
  private static final int MERGED_MAP_BYTES = 1 + 5 + LONGEST_NUMBER_BYTES;

  private static final int USUAL_REPLICAS = 3;

  private final JobSplits splits;
  private final Configuration conf;
  private final int maxHosts;
  private final long limit;
  private long bytesWithoutOffsets;
  private int longestHostBytes = 1;

  public SplitMetadata(JobSplits splits, Configuration conf) {
    this.splits = splits;
    this.conf = conf;
    maxHosts = conf.getInt(MRConfig.MAX_BLOCK_LOCATIONS_KEY, MRConfig.MAX_BLOCK_LOCATIONS_DEFAULT);
    long configured = conf.getLong(LIMIT, DEFAULT_LIMIT);
    limit = configured > 0 ? configured : Long.MAX_VALUE;
    bytesWithoutOffsets = (long) HEADER_BYTES + getVIntSize(splits.size());
    // Past the limit the rest cannot matter.
    for (int i = 0; i < splits.size() && bytesWithoutOffsets <= limit; i++) {
      add(i);
    }
  }

  private void add(int split) {
    String[] hosts = splits.hosts(split);
    int kept = hosts == null ? 0 : Math.min(hosts.length, maxHosts);
    bytesWithoutOffsets += getVIntSize(kept) + getVIntSize(splits.length(split));
    for (int i = 0; hosts != null && i < kept; i++) {
      int hostBytes = hosts[i] == null ? 0 : stringBytes(hosts[i]);
      longestHostBytes = Math.max(longestHostBytes, hostBytes);
      bytesWithoutOffsets += hostBytes;
    }
  }

  /** Empty if the AM accepts these splits; otherwise how many merged maps it would accept. */
  public OptionalInt mapsThatFit() throws IOException {
    if (fits()) {
      return OptionalInt.empty();
    }
    long maps = room() / (MERGED_MAP_BYTES + (long) USUAL_REPLICAS * longestHostBytes);
    long mapsWithoutHosts = room() / MERGED_MAP_BYTES;
    return OptionalInt.of(
        (int) Math.min(splits.size() - 1L, maps > 0 ? maps : Math.min(1, mapsWithoutHosts)));
  }

  /** The first of a merged map's hosts that Hadoop keeps, and that fit with that many maps. */
  public String[] hostsThatFit(String[] hosts, int maps) {
    long bytes = room() / maps - MERGED_MAP_BYTES;
    int kept = 0;
    long used = 0;
    while (kept < Math.min(hosts.length, maxHosts) && used + stringBytes(hosts[kept]) <= bytes) {
      used += stringBytes(hosts[kept++]);
    }
    return Arrays.copyOf(hosts, kept);
  }

  /** The first of an unmerged split's hosts, as many as Hadoop keeps. */
  public String[] hostsKept(String[] hosts) {
    return Arrays.copyOf(hosts, Math.min(hosts.length, maxHosts));
  }

  private long room() {
    return Math.max(0, limit - HEADER_BYTES - getVIntSize(splits.size()));
  }

  private boolean fits() throws IOException {
    if (bytesWithoutOffsets + (long) LONGEST_NUMBER_BYTES * splits.size() <= limit) {
      return true;
    }
    SplitSerializer serializer = new SplitSerializer(splits, conf);
    long bytes = bytesWithoutOffsets;
    long offset = SPLIT_FILE_HEADER_BYTES;
    for (int i = 0; i < splits.size() && bytes <= limit; i++) {
      bytes += getVIntSize(offset);
      offset += stringBytes(splits.get(i).getClass().getName()) + serializer.bytesOf(i).getLength();
    }
    return bytes <= limit;
  }

  private static int stringBytes(String text) {
    int length = Text.utf8Length(text);
    return getVIntSize(length) + length;
  }
}
