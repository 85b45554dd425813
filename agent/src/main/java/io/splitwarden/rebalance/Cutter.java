package io.splitwarden.rebalance;

import io.splitwarden.splits.FileRange;
import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Cuts the oversized splits of a job whose format and mapper allow it into equal pieces. */
public final class Cutter {
  /** Cutting never takes a plan past this many splits, whatever size is asked for. */
  static final int MAX_SPLITS = 1_000_000;

  private final JobSplits splits;
  private final Configuration job;
  private final CompressionCodecFactory codecs;
  private final Map<Path, FileBlocks> files = new HashMap<>();
  private int cutSplits;

  public Cutter(JobSplits splits, Configuration job) {
    this.splits = splits;
    this.job = job;
    codecs = new CompressionCodecFactory(job);
  }

  /** The splits after cutting, in task order. Pieces grow until at most {@code room} are left. */
  public JobSplits cut(PieceSize wanted, int room) throws IOException {
    long ownMinimum = Math.max(1, job.getLong(FileInputFormat.SPLIT_MINSIZE, 1));
    int most = Math.min(room, MAX_SPLITS);
    if (splits.size() >= most) {
      return splits;
    }
    PieceSize size = wanted.atLeast(ownMinimum);
    while (countAfter(size) > most) {
      size = size.larger();
    }
    List<Object> pieces = new ArrayList<>();
    for (int i = 0; i < splits.size(); i++) {
      addPieces(i, (int) size.pieces(splits.length(i)), pieces);
    }
    return cutSplits == 0 ? splits : JobSplits.sorted(pieces, splits.newApi());
  }

  /** How many splits {@link #cut} has cut. */
  public int cutSplits() {
    return cutSplits;
  }

  private double countAfter(PieceSize size) {
    double count = 0;
    for (int i = 0; i < splits.size(); i++) {
      count += (double) size.pieces(splits.length(i));
    }
    return count;
  }

  private void addPieces(int index, int count, List<Object> pieces) throws IOException {
    FileRange range =
        count > 1 && FileRange.isPlainFileSplit(splits.get(index).getClass())
            ? splits.file(index)
            : null;
    if (range == null || codecs.getCodec(range.path()) != null) {
      pieces.add(splits.get(index));
      return;
    }
    FileBlocks file = blocksOf(range.path());
    if (range.start() + range.length() > file.length) {
      pieces.add(splits.get(index));
      return;
    }
    long start = range.start();
    for (int piece = 0; piece < count; piece++) {
      long length = range.length() / count + (piece < range.length() % count ? 1 : 0);
      String[] hosts = file.hostsAt(start + length / 2);
      pieces.add(
          splits.newApi()
              ? new FileSplit(range.path(), start, length, hosts)
              : new org.apache.hadoop.mapred.FileSplit(range.path(), start, length, hosts));
      start += length;
    }
    cutSplits++;
  }

  private FileBlocks blocksOf(Path file) throws IOException {
    FileBlocks blocks = files.get(file);
    if (blocks == null) {
      blocks = new FileBlocks(file, job);
      files.put(file, blocks);
    }
    return blocks;
  }
}
