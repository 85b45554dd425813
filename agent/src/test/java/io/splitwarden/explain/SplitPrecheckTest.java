package io.splitwarden.explain;

import static io.splitwarden.explain.SparseInput.HINT;
import static io.splitwarden.explain.SparseInput.LARGE;
import static io.splitwarden.explain.SparseInput.MAX;
import static io.splitwarden.explain.SparseInput.MIN;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.explain.SplitPrecheck.Warning;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.hadoop.fs.PathFilter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitPrecheckTest {
  @TempDir Path folder;

  private SparseInput input(String name, boolean newApi) throws IOException {
    return new SparseInput(folder, newApi).file(name, LARGE);
  }

  private static Optional<Warning> check(SparseInput input) {
    return SplitPrecheck.warning(input.conf, 1L << 30);
  }

  @Test
  void aMaxSizeOfOneCannotSurvive() throws IOException {
    Warning warning = check(input("large", true).set(MAX, 1)).orElseThrow();
    assertThat(warning.fatal()).isTrue();
    assertThat(warning.estimatedSplits()).isEqualTo(LARGE);
    assertThat(warning.message()).contains(MAX + "=1 (the command line)", "large", "Unset");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBlockSizeOfZeroIsNamed(boolean newApi) throws IOException {
    Warning warning = check(input("large", newApi).set("fs.local.block.size", 0)).orElseThrow();
    assertThat(warning.fatal()).isTrue();
    assertThat(warning.message()).contains("the block size, which its file system gives as 0", MIN);
  }

  @Test
  void theEstimateIsWhatHadoopThenMakes() throws Exception {
    SparseInput input = input("large", true).file("small", 3299).file("empty", 0).set(MAX, 3000);
    Warning warning = check(input).orElseThrow();
    assertThat(warning.estimatedSplits()).isEqualTo(input.splits().size());
    assertThat(warning.fatal()).isFalse();
  }

  @Test
  void anAbsurdHintIsNamedInTheOldApiOnly() throws IOException {
    assertThat(check(input("large", false).set(HINT, 200_000)).orElseThrow().message())
        .contains(HINT + "=200000");
    assertThat(check(input("large", true).set(HINT, 200_000))).isEmpty();
  }

  @Test
  void filesThatWillNotBeCutRaiseNoAlarm() throws IOException {
    assertThat(check(input("large.gz", true).file("_hidden", LARGE).set(MAX, 1))).isEmpty();
    assertThat(check(input("large", true).set(MAX, 1).set(MIN, 1 << 27))).isEmpty();
    assertThat(check(input("large", false).set(MAX, 1))).isEmpty();
  }

  @Test
  void aFormatThatDecidesForItselfIsNeverRefused() throws IOException {
    SparseInput input = input("large", true).format(SplitExplainerTest.WholeFiles.class);
    assertThat(check(input.set(MAX, 1)).orElseThrow().fatal()).isFalse();
  }

  public static class FailsIfListed implements PathFilter {
    @Override
    public boolean accept(org.apache.hadoop.fs.Path path) {
      throw new AssertionError("listed " + path);
    }
  }

  @Test
  void soundSettingsCauseNoListing() throws IOException {
    SparseInput input = input("large", true);
    assertThat(check(input.set("mapreduce.input.pathFilter.class", FailsIfListed.class.getName())))
        .isEmpty();
  }

  @Test
  void aSizeWithAUnitIsNamed() throws IOException {
    assertThat(check(input("large", true).set(MAX, "128m")).orElseThrow().message())
        .contains(MAX + "=128m", "134217728");
  }

  @Test
  void theEstimateCoversTheFirstFilesAlone() throws IOException {
    SparseInput input = new SparseInput(folder, true).set(MAX, 1);
    for (int file = 0; file < 10_050; file++) {
      input.file("f" + file, 20);
    }
    assertThat(check(input).orElseThrow().estimatedSplits()).isEqualTo(10_000 * 20);
  }
}
