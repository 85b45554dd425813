package io.splitwarden.bench.planning;

import io.splitwarden.planner.SplitSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;

/** Hadoop's own split objects, the same for every contestant. A split's start is its index. */
record MadeUpSplits(List<FileSplit> splits) implements SplitSource {
  private static final Path FILE = new Path("/data/part");

  /** Largest first, as Hadoop orders them. */
  static MadeUpSplits of(int count, Sizing sizing, Layout layout) {
    Random random = new Random(count);
    List<Long> lengths = new ArrayList<>();
    for (int split = 0; split < count; split++) {
      lengths.add(sizing.draw(random));
    }
    lengths.sort(Comparator.reverseOrder());
    List<FileSplit> splits = new ArrayList<>();
    for (long length : lengths) {
      splits.add(new FileSplit(FILE, splits.size(), length, layout.draw(random)));
    }
    return new MadeUpSplits(splits);
  }

  @Override
  public int size() {
    return splits.size();
  }

  @Override
  public long length(int split) {
    return splits.get(split).getLength();
  }

  @Override
  public String[] hosts(int split) {
    try {
      return splits.get(split).getLocations();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
