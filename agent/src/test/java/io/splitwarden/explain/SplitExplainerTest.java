package io.splitwarden.explain;

import static io.splitwarden.explain.SparseInput.HINT;
import static io.splitwarden.explain.SparseInput.LARGE;
import static io.splitwarden.explain.SparseInput.MAX;
import static io.splitwarden.explain.SparseInput.MIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitExplainerTest {
  @TempDir Path folder;

  private SparseInput largeFile(boolean newApi) throws IOException {
    return new SparseInput(folder, newApi).file("large", LARGE);
  }

  /** The hook, which looks up no block size, must give the same reason as the command. */
  private static Explanation explain(SparseInput input) throws Exception {
    Explanation explanation = input.explain();
    assertThat(SplitExplainer.explain(input.conf, input.splits(), BlockSizes.UNKNOWN).summary())
        .isEqualTo(explanation.summary());
    return explanation;
  }

  private static Setting setting(Explanation explanation, String key) {
    return explanation.settings().stream().filter(s -> s.key().equals(key)).findAny().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void byDefaultTheBlockSizeDecides(boolean newApi) throws Exception {
    Explanation why = explain(largeFile(newApi));
    assertThat(why.summary())
        .isEqualTo(
            "3 splits from 1 file of 296.9 MiB: files are cut every 128 MiB, set by the block size");
    assertThat(why.details()).anyMatch(line -> line.endsWith("2 x 128 MiB + 42,913,794 bytes."));
    assertThat(setting(why, MIN).source()).isEqualTo("default");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void minBeatsMaxAndAShortTailJoinsTheLastSplit(boolean newApi) throws Exception {
    Explanation why = explain(largeFile(newApi).set(MIN, 301_349_250).set(MAX, 10_000));
    assertThat(why.summary())
        .startsWith("1 split ")
        .contains(MIN + "=301349250 (the command line)");
    assertThat(why.details()).anyMatch(line -> line.contains("1.1 split sizes"));
    assertThat(setting(why, MAX).effect()).contains(newApi ? "min beats max" : "old API ignores");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void minDecidesAndFilesNeverShareASplit(boolean newApi) throws Exception {
    SparseInput input = largeFile(newApi).set(MIN, 150 << 20).set(MAX, 10_000);
    assertThat(explain(input).summary())
        .startsWith("2 splits")
        .contains("every 150 MiB, set by " + MIN);
    assertThat(explain(input.file("small", 4096)).summary())
        .startsWith("3 splits from 2 files")
        .contains("files never share a split");
  }

  @Test
  void theNewApiIgnoresTheHint() throws Exception {
    Explanation why = explain(largeFile(true).set(HINT, 10));
    assertThat(why.summary()).startsWith("3 splits");
    assertThat(setting(why, HINT).effect()).isEqualTo("no effect: the new API ignores this hint");
  }

  @Test
  void theOldApiDividesByTheHintWhichCannotLowerTheCount() throws Exception {
    Explanation why = explain(largeFile(false).set(HINT, 10));
    assertThat(why.summary()).startsWith("10 splits").contains("divided by " + HINT + "=10");
    assertThat(setting(why, HINT).effect()).contains("cannot lower");
    Explanation one = explain(largeFile(false).set(HINT, 1));
    assertThat(one.summary()).startsWith("3 splits");
    assertThat(setting(one, HINT).effect()).startsWith("no effect: it cannot lower the count");
  }

  @Test
  void aTinyMaxLooksLikeASlip() throws Exception {
    Explanation why = explain(largeFile(true).set(MAX, 10_000));
    assertThat(why.summary()).startsWith("31,135 splits").contains(MAX + "=10000");
    assertThat(why.advice()).contains("look like a slip", "in bytes");
  }

  @Test
  void theOldApiIgnoresMax() throws Exception {
    Explanation why = explain(largeFile(false).set(MAX, 10_000));
    assertThat(why.summary()).startsWith("3 splits");
    assertThat(setting(why, MAX).effect()).isEqualTo("no effect: the old API ignores it");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void gzipIsOneSplitAtAnySetting(boolean newApi) throws Exception {
    SparseInput input = new SparseInput(folder, newApi).file("large.gz", LARGE);
    String[][] settings = {
      {MIN, "0"}, {HINT, "10"}, {MAX, "10000"}, {MIN, "157286400"}, {MIN, "301349250"}
    };
    for (String[] setting : settings) {
      Explanation why = explain(input.set(setting[0], setting[1]));
      assertThat(why.summary())
          .startsWith("1 split ")
          .endsWith("the gzip codec of 1 file cannot be split");
      assertThat(why.details()).anyMatch(line -> line.contains("large.gz"));
      assertThat(why.settings()).allMatch(each -> each.effect().startsWith("no effect"));
    }
  }

  @Test
  void manySmallFilesAreTheirOwnCause() throws Exception {
    Explanation why =
        explain(new SparseInput(folder, true).file("a", 10).file("b.bz2", 20).file("c", 0));
    assertThat(why.summary()).startsWith("3 splits from 3 files of 30 B in all: files never share");
    assertThat(why.advice()).contains("fewer, larger files");
    assertThat(why.details()).anyMatch(line -> line.startsWith("An empty file"));
  }

  @Test
  void aSequenceFileHasItsOwnMinimum() throws Exception {
    Explanation why = explain(largeFile(true).format(SequenceFileInputFormat.class).set(MAX, 10));
    assertThat(why.summary()).endsWith("every 100 KiB, set by the input format's own minimum");
  }

  @Test
  void anOldKeyNameIsTracedToItsSource() throws Exception {
    SparseInput input = largeFile(true);
    input.conf.setLong("mapred.max.split.size", 100 << 20);
    assertThat(setting(explain(input), MAX).source())
        .isEqualTo("its old name mapred.max.split.size");
  }

  public static class WholeFiles extends TextInputFormat {
    @Override
    protected boolean isSplitable(JobContext job, org.apache.hadoop.fs.Path file) {
      return false;
    }
  }

  @Test
  void aFormatThatKeepsFilesWholeIsNamed() throws Exception {
    assertThat(explain(largeFile(true).format(WholeFiles.class)).summary())
        .endsWith("WholeFiles keeps files whole");
  }

  public static class FirstSplitOnly extends TextInputFormat {
    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
      return super.getSplits(job).subList(0, 1);
    }
  }

  @Test
  void unknownArithmeticIsAdmittedWithTheFacts() throws Exception {
    Explanation why = explain(largeFile(true).format(FirstSplitOnly.class));
    assertThat(why.summary())
        .endsWith("FirstSplitOnly, whose arithmetic Splitwarden does not know");
    assertThat(why.details()).contains("The splits report 128 MiB in all.");
  }

  @Test
  void nLineIsExplainedByItsLinesPerMap() throws Exception {
    Files.writeString(folder.resolve("work"), "a\nb\nc\n");
    Explanation why = explain(new SparseInput(folder, true).format(NLineInputFormat.class));
    assertThat(why.summary()).startsWith("3 splits").contains("linespermap is 1");
  }

  @Test
  void noInputIsSaidPlainly() throws Exception {
    assertThat(explain(new SparseInput(folder, true)).summary()).startsWith("0 splits");
  }

  @Test
  void onlyTheLargestFilesAreCheckedForACodec() throws Exception {
    Object[] splits = new Object[60_000];
    Arrays.setAll(
        splits, i -> new FileSplit(new org.apache.hadoop.fs.Path("/in/" + i + ".gz"), 0, 9, null));
    assertThat(
            SplitExplainer.explain(
                    new SparseInput(folder, true).conf,
                    JobSplits.of(splits, true),
                    BlockSizes.UNKNOWN)
                .summary())
        .contains("60,000 files", "at least 50,000 files");
  }
}
