package io.splitwarden.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Mode;
import io.splitwarden.policy.Settings;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class LadderTest {
  private static final long MIB = 1 << 20;

  private final Settings.Builder settings =
      Settings.defaults().mode(Mode.CAP).maxMaps(OptionalInt.of(10));
  private final JobOptions.Builder options = JobOptions.builder();
  private final Situation.Builder job =
      Situation.builder().maps(1000).bytes(4 * MIB).mergeBar(Optional.empty());

  private Decision expect(Action action, int maps) {
    Decision decision = Ladder.decide(settings.build(), options.build(), job.build());
    assertThat(decision.action()).as(decision.reason()).isEqualTo(action);
    assertThat(decision.maps()).isEqualTo(maps);
    return decision;
  }

  private void rebalanceOn(int slots) {
    settings.mode(Mode.REBALANCE).maxMaps(OptionalInt.empty());
    job.slots(OptionalInt.of(slots));
  }

  @Test
  void stepsDownOneRungAtATimeAndSaysWhy() {
    expect(Action.MERGE, 10);
    job.mergeRefusal(Optional.of("`Tally.map` writes `COUNTS`"));
    assertThat(expect(Action.REUSE, 1000).reason()).contains("`COUNTS`", JobOptions.MERGEABLE);
    job.reuseRefusal(Optional.of("it is profiled"));
    assertThat(expect(Action.THROTTLE, 1000).cap()).hasValue(10);
    settings.rejectAbove(OptionalInt.of(999)).rule("etl");
    job.countCause("files never share a split");
    assertThat(expect(Action.REJECT, 1000).reason()).contains("rule etl", "999", "never share");
  }

  @Test
  void leavesAloneWhatNeedsNoCapOrCannotTakeOne() {
    job.maps(10);
    expect(Action.NONE, 10);
    job.maps(0);
    expect(Action.NONE, 0);
    job.maps(1000).local(true).mergeRefusal(Optional.of("statics"));
    expect(Action.NONE, 1000);
    job.local(false).needsAllMapsAtOnce(true);
    expect(Action.NONE, 1000);
  }

  @Test
  void logModeRecordsEvenARejection() {
    settings.mode(Mode.LOG).rejectAbove(OptionalInt.of(5));
    assertThat(expect(Action.NONE, 1000).wouldHave().map(Decision::action)).hasValue(Action.REJECT);
  }

  @Test
  void aVouchReplacesTheProofAndNothingElse() {
    options.mergeable(Optional.of(true));
    job.mergeRefusal(Optional.of("a library"));
    expect(Action.MERGE, 10);
    job.mapOnly(true);
    expect(Action.REUSE, 1000);
    settings.allowFewerOutputFiles(true);
    expect(Action.MERGE, 10);
    job.mergeBar(Optional.of("pipes"));
    expect(Action.REUSE, 1000);
  }

  @Test
  void anOwnerCanForbidAMerge() {
    options.mergeable(Optional.of(false));
    expect(Action.REUSE, 1000);
  }

  @Test
  void aMergedMapStaysWithinItsSize() {
    job.bytes(41L << 30);
    assertThat(expect(Action.REUSE, 1000).reason()).contains("max-merged-size");
  }

  @Test
  void metadataThatIsTooLargeIsMergedToFitOrRefused() {
    settings.maxMaps(OptionalInt.empty());
    job.mapsThatFitMetadata(OptionalInt.of(20));
    expect(Action.MERGE, 20);
    job.mergeRefusal(Optional.of("statics"));
    assertThat(expect(Action.REJECT, 1000).reason()).contains("metainfo.maxsize");
  }

  @Test
  void rebalanceKeepsEverySlotBusyUnlessTheJobIsLight() {
    rebalanceOn(50);
    expect(Action.MERGE, 50);
    job.light(true);
    expect(Action.MERGE, 1);
    job.mergeRefusal(Optional.of("statics"));
    assertThat(expect(Action.REUSE, 1000).cap()).hasValue(50);
    job.reuseRefusal(Optional.of("profiled"));
    expect(Action.NONE, 1000);
  }

  @Test
  void aJobStaysInItsAmUntilTheQueueWouldRepayItsContainers() {
    rebalanceOn(2);
    job.light(true).fitsAppMaster(true).bytes(100 * MIB);
    expect(Action.MERGE, 1);
    rebalanceOn(50);
    expect(Action.MERGE, 4);
  }

  @Test
  void rebalanceMakesWholeWaves() {
    rebalanceOn(10);
    job.maps(100_000).bytes(10_000 * MIB);
    expect(Action.MERGE, 50);
  }

  @Test
  void rebalanceLeavesLargeSplitsAlone() {
    rebalanceOn(2);
    job.maps(40).bytes(40 * 128 * MIB);
    expect(Action.NONE, 40);
    job.mergeRefusal(Optional.of("statics"));
    expect(Action.NONE, 40);
  }

  @Test
  void rebalanceObeysAnExplicitTargetAndTheCap() {
    rebalanceOn(2);
    settings.targetBytes(OptionalLong.of(16 << 10));
    expect(Action.MERGE, 256);
    settings.maxMaps(OptionalInt.of(7));
    expect(Action.MERGE, 7);
  }

  @Test
  void withNoAnswerFromTheClusterALargeJobKeepsManyMaps() {
    settings.mode(Mode.REBALANCE).maxMaps(OptionalInt.empty());
    expect(Action.MERGE, 16);
    job.maps(100_000);
    expect(Action.MERGE, 500);
  }

  @Test
  void anUberJobHasNoContainersToLimit() {
    job.uber(true);
    expect(Action.MERGE, 10);
    job.mergeRefusal(Optional.of("statics"));
    assertThat(expect(Action.NONE, 1000).reason()).contains("uber mode", "statics");
  }
}
