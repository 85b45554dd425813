package io.splitwarden.bench.planning;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.bench.planning.Groupers.Group;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the planner to the quality that the benchmark reports, which needs no clock. */
class PlanQualityIT {
  private static final int CAP = 2000;

  @ParameterizedTest
  @EnumSource
  void largePlansAreCappedEvenAndLocal(Layout layout) {
    for (Sizing sizing : Sizing.values()) {
      MadeUpSplits splits = MadeUpSplits.of(100_000, sizing, layout);
      var quality = PlanQuality.of(splits, Groupers.groupsOf(Groupers.ours(splits, CAP)), CAP);

      assertThat(quality.maps()).isLessThanOrEqualTo(CAP);
      assertThat(quality.imbalance()).as("%s", sizing).isBetween(0.999, 1.05);
      assertThat(quality.nodeLocal())
          .as("%s", sizing)
          .isGreaterThanOrEqualTo(layout == Layout.NO_HOSTS ? 0 : 0.99);
    }
  }

  @Test
  void aLopsidedPlanOnTheWrongHostMeasuresAsBad() {
    MadeUpSplits splits = MadeUpSplits.of(4, Sizing.TINY, Layout.TWENTY_HOSTS);
    var quality =
        PlanQuality.of(splits, List.of(new Group(List.of(0, 1, 2, 3), List.of("elsewhere"))), 2);

    assertThat(quality.imbalance()).isGreaterThan(1.99);
    assertThat(quality.nodeLocal()).isZero();
  }
}
