package io.splitwarden.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.reuse.ContainerLife.State;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Random orders of events; {@link Simulation} checks each step, and these check the outcome. */
class ContainerLifePropertiesTest {
  @Property(tries = 300, seed = "1")
  void withoutFaultsOneJvmRunsEveryMapOnce(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int maps) {
    Simulation world = new Simulation(seed, maps, 0);
    world.run();

    assertThat(world.warmStarts).hasSize(maps).isEqualTo(world.assigned);
    assertThat(world.plainStarts).isEmpty();
    assertThat(world.heard.replacements).isEmpty();
    assertThat(world.heard.endings).containsExactly("retired: no map is waiting");
  }

  @Property(tries = 5000, seed = "2")
  void underFaultsNoTaskIsLostDoubledOrWronglyKilled(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 30) int maps,
      @ForAll @IntRange(min = 1, max = 40) int faultPercent) {
    Simulation world = new Simulation(seed, maps, faultPercent);
    world.run();

    assertThat(world.life.state()).isEqualTo(State.ENDED);
    assertThat(world.unansweredRequests).isZero();
    assertThat(world.heard.endings).hasSize(1);
    assertThat(world.heard.handedOver).isEqualTo(world.assigned.subList(1, world.assigned.size()));
    assertThat(world.warmStarts).doesNotHaveDuplicates();
    assertThat(world.plainStarts).doesNotHaveDuplicates();
    assertThat(world.assigned)
        .allMatch(
            attempt ->
                world.succeeded.contains(attempt)
                    || world.givenUp.contains(attempt)
                    || world.killed.contains(attempt)
                    || world.failedOnTheirOwn.contains(attempt)
                    || (world.lost && attempt.equals(world.current())));
  }
}
