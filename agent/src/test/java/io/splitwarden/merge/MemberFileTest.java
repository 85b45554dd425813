package io.splitwarden.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwarden.planner.Packing;
import io.splitwarden.planner.Planner;
import io.splitwarden.splits.JobSplits;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemberFileTest {
  @TempDir File folder;
  private final Configuration conf = new Configuration();
  private Object[] stock;
  private MergedSplit[] merged;

  private void write(int splitCount) throws IOException {
    write(splitCount, i -> new FileSplit(new Path("/in/f" + i), i, 90_000 - i, new String[0]));
  }

  private void write(int splitCount, IntFunction<Object> splitOf) throws IOException {
    stock = new Object[splitCount];
    // Without checksums, so that damage reaches our own reader.
    conf.set("fs.file.impl", RawLocalFileSystem.class.getName());
    conf.setBoolean("fs.file.impl.disable.cache", true);
    conf.set(MRJobConfig.MAPREDUCE_JOB_DIR, folder.toURI().toString());
    Arrays.setAll(stock, splitOf);
    JobSplits splits = JobSplits.of(stock, true);
    Packing packing = Planner.pack(splits, 3, 10, host -> "/rack");
    merged =
        new MergedSplitWriter(splits, conf)
            .write(new Path(folder.toURI()), packing, packing::hosts, false);
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 70_000})
  void everySplitComesBackOnceUnderItsStockTaskNumber(int splitCount) throws IOException {
    write(splitCount);
    expectEverySplitBack();
  }

  @Test
  void oddPathsAndMixedClassesComeBackAsHadoopWouldReadThem() throws IOException {
    List<String> parts = List.of("/a", "/é", "/è", "b", " ", "%20", "#x", "?", "/😀", "/😁", "c:d");
    Random random = new Random(7);
    write(
        500,
        i -> {
          StringBuilder name = new StringBuilder(i % 3 == 0 ? "hdfs://nn:8020/in" : "/in");
          random.ints(i % 6, 0, parts.size()).forEach(part -> name.append(parts.get(part)));
          Path path = new Path(name.toString());
          return i % 7 == 0
              ? new CombineFileSplit(new Path[] {path}, new long[] {i})
              : new FileSplit(path, (long) i << 33, i, new String[0]);
        });
    expectEverySplitBack();
  }

  @Test
  void aHugeSplitIsRefused() {
    Path[] paths = new Path[1100];
    Arrays.fill(paths, new Path("/" + "x".repeat(1 << 16)));
    assertThatThrownBy(() -> write(4, i -> new CombineFileSplit(paths, new long[paths.length])))
        .hasMessageContaining("over 64 MiB");
  }

  private void expectEverySplitBack() throws IOException {
    Map<Integer, String> read = new TreeMap<>();
    for (MergedSplit split : merged) {
      try (MemberFile members = new MemberFile(WritableUtils.clone(split, conf), conf)) {
        while (members.hasNext()) {
          Member member = members.next();
          assertThat(read.put(member.stockTask, bytesOf(member.split(conf)))).isNull();
        }
      }
    }
    assertThat(List.copyOf(read.values()))
        .isEqualTo(Arrays.stream(stock).map(MemberFileTest::bytesOf).toList());
  }

  private static String bytesOf(Object split) {
    return split.getClass() + Arrays.toString(WritableUtils.toByteArray((Writable) split));
  }

  @Test
  void damageGivesAnErrorThatNamesTheFile() throws IOException {
    write(30);
    java.nio.file.Path file = folder.toPath().resolve("job.members");
    byte[] whole = Files.readAllBytes(file);
    Random random = new Random(7);
    int refused = 0;
    for (int round = 0; round < 500; round++) {
      byte[] damaged =
          Arrays.copyOf(whole, round % 4 == 0 ? 1 + random.nextInt(200) : whole.length);
      for (int flips = 0; flips < 5; flips++) {
        damaged[random.nextInt(Math.min(200, damaged.length))] = (byte) random.nextInt();
      }
      Files.write(file, damaged);
      try (MemberFile members = new MemberFile(merged[0], conf)) {
        while (members.hasNext()) {
          assertThat(members.next().stockTask).isBetween(0, stock.length - 1);
        }
      } catch (IOException e) {
        assertThat(e).hasMessageContaining("job.members");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(100);
  }

  @Test
  void randomBytesAreRefusedOrGiveASaneSplit() {
    Random random = new Random(7);
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
      byte[] bytes = new byte[1 + random.nextInt(30)];
      random.nextBytes(bytes);
      bytes[0] = 2;
      DataInputBuffer in = new DataInputBuffer();
      in.reset(bytes, bytes.length);
      MergedSplit split = new MergedSplit();
      try {
        split.readFields(in);
        assertThat(split.members()).isBetween(1, split.stockMaps());
      } catch (IOException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 4999);
  }
}
