package io.splitwarden.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.splitwarden.merge.MergedJob;
import io.splitwarden.merge.MergedSplitWriter;
import io.splitwarden.planner.Packing;
import io.splitwarden.planner.Planner;
import io.splitwarden.proof.ComposedJob.Format;
import io.splitwarden.proof.ComposedJob.Site;
import io.splitwarden.site.Handover;
import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * The promise, on composed jobs. The oracle runs each split in a class loader of its own. Where the
 * proof passes a job, the real merge runtime and a cut must give the oracle's output. Where the
 * traits say that merging is unsafe, the proof must refuse, and merging anyway must do harm.
 */
class DifferentialTest {
  private static final int FILES = 4;
  private static final int BATCH = 250;

  @TempDir static Path folder;

  @BeforeAll
  static void writeInputs() throws IOException {
    for (int file = 0; file < FILES; file++) {
      List<String> lines = new ArrayList<>();
      for (int line = 0; line < 3 + 2 * file; line++) {
        lines.add("key" + line + "\tword" + (line + file) % 5);
      }
      Files.write(input(Format.TEXT, file), lines);
      Files.write(input(Format.KEY_VALUE, file), lines);
      try (OutputStream out =
          new GZIPOutputStream(Files.newOutputStream(input(Format.GZIP, file)))) {
        out.write(String.join("\n", lines).getBytes(UTF_8));
      }
      try (SequenceFile.Writer out =
          SequenceFile.createWriter(
              Roles.blankJob(false),
              SequenceFile.Writer.file(hadoopPath(input(Format.SEQUENCE, file))),
              SequenceFile.Writer.keyClass(Text.class),
              SequenceFile.Writer.valueClass(Text.class))) {
        for (String line : lines) {
          out.append(new Text(), new Text(line));
          out.sync();
        }
      }
    }
  }

  @TestFactory
  Stream<DynamicTest> aFewSeeds() {
    return batch(0, 40, 8);
  }

  @Tag("long")
  @TestFactory
  Stream<DynamicTest> thousandsOfSeeds() {
    int newest = Runtime.version().feature();
    return LongStream.rangeClosed(1, 12)
        .boxed()
        .flatMap(number -> batch(number * BATCH, BATCH, number % 2 == 0 ? 8 : newest));
  }

  private static Stream<DynamicTest> batch(long firstSeed, int size, int release) {
    List<ComposedJob> jobs =
        LongStream.range(firstSeed, firstSeed + size).mapToObj(ComposedJob::of).toList();
    Map<String, String> sources =
        jobs.stream().collect(toMap(ComposedJob::packageName, ComposedJob::source));
    return Stream.concat(
        Stream.of(dynamicTest("compile", () -> Javac.compile(sources, release, folder))),
        jobs.stream().map(job -> dynamicTest("seed " + job.seed(), () -> check(job))));
  }

  private static void check(ComposedJob job) throws Exception {
    JobConf conf = configure(job);
    Object[] splits = splits(job, 1);
    Map<String, Integer> stock = run(conf, splits);
    try (URLClassLoader loader = Javac.loader(folder)) {
      conf.setClassLoader(loader);
      JobProof proof = JobProof.of(conf, List.of(splits[0].getClass()));
      assertThat(proof.merge().proven())
          .as("%s: %s", proof.merge(), job)
          .isEqualTo(job.isMergeable());
      assertThat(proof.cut().proven()).as("%s: %s", proof.cut(), job).isEqualTo(job.isCuttable());
    }
    assertThat(stock).isNotEmpty();
    if (job.isMergeable()) {
      assertThat(runMerged(conf, splits, 1 + (int) (job.seed() % 3)))
          .as("%s", job)
          .isEqualTo(stock);
    } else if (job.site() != Site.COMBINER) {
      assertThat(runMerged(conf, splits, 1)).as("%s", job).isNotEqualTo(stock);
    }
    if (job.isCuttable() && job.format() != Format.GZIP) {
      assertThat(run(conf, splits(job, 3))).as("%s", job).isEqualTo(stock);
    }
  }

  private static JobConf configure(ComposedJob job) {
    JobConf conf = Roles.configure(job.packageName(), job.source(), job.oldApi());
    String format =
        switch (job.format()) {
          case KEY_VALUE -> "KeyValueTextInputFormat";
          case SEQUENCE -> "SequenceFileInputFormat";
          default -> "TextInputFormat";
        };
    conf.setNumReduceTasks(11);
    conf.set("mapred.input.format.class", "org.apache.hadoop.mapred." + format);
    conf.set("mapreduce.job.inputformat.class", "org.apache.hadoop.mapreduce.lib.input." + format);
    return conf;
  }

  private static Object[] splits(ComposedJob job, int pieces) throws IOException {
    List<Object> splits = new ArrayList<>();
    for (int file = 0; file < FILES; file++) {
      Path input = input(job.format(), file);
      for (int piece = 0; piece < pieces; piece++) {
        long start = Files.size(input) * piece / pieces;
        long length = Files.size(input) * (piece + 1) / pieces - start;
        String[] hosts = {};
        splits.add(
            job.oldApi()
                ? new FileSplit(hadoopPath(input), start, length, hosts)
                : new org.apache.hadoop.mapreduce.lib.input.FileSplit(
                    hadoopPath(input), start, length, hosts));
      }
    }
    return splits.toArray();
  }

  private static Map<String, Integer> runMerged(JobConf job, Object[] stock, int maps)
      throws Exception {
    JobConf conf = new JobConf(job);
    JobSplits splits = JobSplits.of(stock, job.getUseNewMapper());
    Packing packing = Planner.pack(splits, maps, 1, host -> "/rack");
    Object[] merged =
        new MergedSplitWriter(splits, conf)
            .write(hadoopPath(folder), packing, packing::hosts, true);
    Handover handover = new Handover();
    MergedJob.wrap(conf, handover.edits);
    conf.set(Handover.KEY, handover.encode());
    conf.set("mapreduce.job.dir", hadoopPath(folder).toString());
    return run(conf, merged);
  }

  private static Map<String, Integer> run(JobConf job, Object[] splits) throws Exception {
    Map<String, Integer> totals = new TreeMap<>();
    for (int task = 0; task < splits.length; task++) {
      try (URLClassLoader fresh = Javac.loader(folder)) {
        new MemoryTask(job, fresh, task, splits[task]).runInto(totals);
      }
    }
    return totals;
  }

  private static Path input(Format format, int file) {
    return folder.resolve(format + "-" + file + (format == Format.GZIP ? ".gz" : ""));
  }

  private static org.apache.hadoop.fs.Path hadoopPath(Path path) {
    return new org.apache.hadoop.fs.Path(path.toUri());
  }
}
