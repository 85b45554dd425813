package io.splitwarden.rebalance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.site.JobDescriptions;
import io.splitwarden.splits.JobSplits;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CutterTest {
  private static final String DELIMITER = "textinputformat.record.delimiter";
  private static final String[] TEXT_PARTS = {
    "a", "é", "\t", "\n", "\r", "\r\n", "<", "/", ">", "</>", "word "
  };

  @TempDir File folder;
  private final JobConf job = new JobConf();

  private void useFormat(String name, boolean newApi) {
    job.setUseNewMapper(newApi);
    job.set(
        newApi ? MRJobConfig.INPUT_FORMAT_CLASS_ATTR : JobDescriptions.OLD_INPUT_FORMAT,
        (newApi ? "org.apache.hadoop.mapreduce.lib.input." : "org.apache.hadoop.mapred.") + name);
  }

  @ParameterizedTest
  @CsvSource({
    "TextInputFormat,",
    "TextInputFormat,</>",
    "TextInputFormat,é",
    "KeyValueTextInputFormat,",
    "SequenceFileInputFormat,",
    "FixedLengthInputFormat,"
  })
  void anyCutYieldsTheSameRecordsAndKeys(String format, String delimiter) throws Exception {
    job.setInt("fixedlengthinputformat.record.length", 7);
    if (delimiter != null) {
      job.set(DELIMITER, delimiter);
    }
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      useFormat(format, seed % 2 == 0);
      job.setInt("io.file.buffer.size", 4 + random.nextInt(60));
      assertThat(CuttableFormats.refusal(job)).isEmpty();
      JobSplits whole = whole(write(format, seed, random));
      long piece = 1L + random.nextInt((int) whole.length(0) / (seed % 3 == 0 ? 2 : 25));
      piece = Math.max(piece, whole.length(0) / 150);

      JobSplits pieces = new Cutter(whole, job).cut(new PieceSize(piece, piece), Integer.MAX_VALUE);

      assertThat(pieces.size()).isGreaterThan(1);
      assertThat(records(pieces)).as("seed %d", seed).isNotEmpty().isEqualTo(records(whole));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ab", "abb", "abc", "abbb", "abcb", "abbc"})
  void cutsAmongPartsOfADelimiterYieldTheSameRecords(String delimiter) throws Exception {
    job.set(DELIMITER, delimiter);
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      useFormat("TextInputFormat", seed % 2 == 0);
      job.setInt("io.file.buffer.size", seed % 3 == 0 ? 4096 : 4 + random.nextInt(12));
      assertThat(CuttableFormats.refusal(job)).isEmpty();
      StringBuilder text = new StringBuilder();
      while (text.length() < 150) {
        int from = random.nextInt(4) == 0 ? random.nextInt(delimiter.length()) : 0;
        text.append(delimiter, from, from + 1 + random.nextInt(delimiter.length() - from));
      }
      JobSplits whole = whole(Files.writeString(folder.toPath().resolve("parts"), text).toFile());
      PieceSize size = new PieceSize(1 + seed, 1 + seed);

      JobSplits pieces = new Cutter(whole, job).cut(size, Integer.MAX_VALUE);

      assertThat(records(pieces)).as("seed %d", seed).isNotEmpty().isEqualTo(records(whole));
    }
  }

  @Test
  void refusesFormatsAndDelimitersWhoseRecordsDependOnTheCut() {
    useFormat("NLineInputFormat", true);
    assertThat(CuttableFormats.refusal(job)).isPresent();
    useFormat("TextInputFormat", true);
    for (String delimiter : List.of("||", "\n\n", "aba", "||\n", "~@~\n", "\n\n#")) {
      job.set(DELIMITER, delimiter);
      assertThat(CuttableFormats.refusal(job)).get().asString().contains(DELIMITER);
    }
  }

  @Test
  void respectsCodecsTheJobsMinimumAndTheRoom() throws IOException {
    useFormat("TextInputFormat", true);
    PieceSize tiny = new PieceSize(10, 10);
    for (String name : List.of("a.gz", "a.bz2")) {
      JobSplits compressed =
          whole(Files.write(folder.toPath().resolve(name), new byte[1000]).toFile());
      assertThat(new Cutter(compressed, job).cut(tiny, 1000).size()).isEqualTo(1);
    }
    JobSplits plain = whole(Files.write(folder.toPath().resolve("a"), new byte[1000]).toFile());
    assertThat(new Cutter(plain, job).cut(tiny, 1000).size()).isEqualTo(100);
    assertThat(new Cutter(plain, job).cut(tiny, 9).size()).isBetween(8, 9);
    job.setLong(FileInputFormat.SPLIT_MINSIZE, 300);
    assertThat(new Cutter(plain, job).cut(tiny, 1000).size()).isEqualTo(3);
  }

  private JobSplits whole(File file) throws IOException {
    Path path = new Path(file.toURI());
    Object split =
        job.getUseNewMapper()
            ? new FileSplit(path, 0, file.length(), new String[0])
            : new org.apache.hadoop.mapred.FileSplit(path, 0, file.length(), new String[0]);
    return JobSplits.of(new Object[] {split}, job.getUseNewMapper());
  }

  private File write(String format, int seed, Random random) throws IOException {
    File file = new File(folder, "input" + seed);
    if (format.startsWith("Sequence")) {
      writeSequenceFile(file, seed, random);
      return file;
    }
    StringBuilder text = new StringBuilder(seed % 4 < 2 ? "\ufeff" : "");
    for (int i = 0; i < 60; i++) {
      text.append(TEXT_PARTS[random.nextInt(TEXT_PARTS.length)]);
    }
    while (text.toString().getBytes(UTF_8).length % 7 != 0) {
      text.append('z');
    }
    Files.writeString(file.toPath(), text);
    return file;
  }

  private void writeSequenceFile(File file, int seed, Random random) throws IOException {
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            job,
            SequenceFile.Writer.file(new Path(file.toURI())),
            SequenceFile.Writer.keyClass(IntWritable.class),
            SequenceFile.Writer.valueClass(Text.class),
            SequenceFile.Writer.compression(
                List.of(SequenceFile.CompressionType.values()).get(seed / 2 % 3)))) {
      for (int i = 0; i < 40; i++) {
        writer.append(new IntWritable(i), new Text("v".repeat(random.nextInt(20))));
        if (random.nextInt(4) == 0) {
          writer.sync();
        }
      }
    }
  }

  private List<String> records(JobSplits splits) throws Exception {
    List<String> records = new ArrayList<>();
    for (int i :
        IntStream.range(0, splits.size())
            .boxed()
            .sorted(Comparator.comparingLong(each -> splits.file(each).start()))
            .toList()) {
      if (splits.newApi()) {
        readNew((InputSplit) splits.get(i), records);
      } else {
        readOld((org.apache.hadoop.mapred.InputSplit) splits.get(i), records);
      }
    }
    return records;
  }

  private void readNew(InputSplit split, List<String> records) throws Exception {
    TaskAttemptContextImpl context = new TaskAttemptContextImpl(job, new TaskAttemptID());
    InputFormat<?, ?> format = ReflectionUtils.newInstance(context.getInputFormatClass(), job);
    try (RecordReader<?, ?> reader = format.createRecordReader(split, context)) {
      reader.initialize(split, context);
      while (reader.nextKeyValue()) {
        records.add(reader.getCurrentKey() + "=" + reader.getCurrentValue());
      }
    }
  }

  @SuppressWarnings("unchecked")
  private void readOld(org.apache.hadoop.mapred.InputSplit split, List<String> records)
      throws IOException {
    try (org.apache.hadoop.mapred.RecordReader<Object, Object> reader =
        job.getInputFormat().getRecordReader(split, job, Reporter.NULL)) {
      Object key = reader.createKey();
      Object value = reader.createValue();
      while (reader.next(key, value)) {
        records.add(key + "=" + value);
      }
    }
  }

  @Test
  void piecesGrowUntilThePlanIsWithinItsLimit() throws Exception {
    useFormat("TextInputFormat", true);
    File sparse = new File(folder, "sparse");
    try (RandomAccessFile file = new RandomAccessFile(sparse, "rw")) {
      file.setLength(1L << 30);
    }
    JobSplits whole = whole(sparse);
    assertThat(new Cutter(whole, job).cut(new PieceSize(10, 10), Integer.MAX_VALUE).size())
        .isBetween(900_000, 1_000_000);
  }
}
