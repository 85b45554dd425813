package io.splitwarden.promise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Under a cap of one, where every split follows another, each job writes what stock writes. */
@Execution(CONCURRENT)
class AwkwardJobsIT {
  /** One API of the rows that break most easily. The long profile has all the others. */
  private static final Set<String> IN_EVERY_BUILD =
      Set.of(
          "CastsSplit-NEW",
          "ReadsInputFileKey-OLD",
          "TwoInputs-NEW",
          "CombinerCounts-NEW-spills",
          "Words-NEW-compressed",
          "ReaderOwnsValue-OLD",
          "SetsUrlHandlers-NEW",
          "StaticTally-NEW",
          "MapOnly-NEW",
          "NamedOutputs-OLD",
          "streaming");

  static Stream<Row> everyBuild() {
    return Rows.all().filter(row -> IN_EVERY_BUILD.contains(row.toString()));
  }

  /** {@code -Drows=PATTERN} picks among them. */
  static Stream<Row> others() {
    String picked = System.getProperty("rows");
    return Rows.all()
        .filter(
            row ->
                picked == null
                    ? !IN_EVERY_BUILD.contains(row.toString())
                    : row.toString().matches(picked));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("everyBuild")
  void writesWhatStockWrites(Row row) throws Exception {
    Trial trial = Trial.of(row.program(), client -> client.cap(1));

    assertThat(trial.action()).as(trial.reason()).matches(row.actions());
    assertThat(trial.reason()).containsPattern(row.reason());
    trial.heldTo(1);
    if (row.neverCut()) {
      assertThat(trial.plan().getAsJsonObject("cut").get("possible").getAsBoolean()).isFalse();
    }
  }

  @Tag("long")
  @ParameterizedTest(name = "{0}")
  @MethodSource("others")
  void alsoWritesWhatStockWrites(Row row) throws Exception {
    writesWhatStockWrites(row);
  }
}
