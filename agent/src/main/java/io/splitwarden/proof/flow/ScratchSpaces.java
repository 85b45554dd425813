package io.splitwarden.proof.flow;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Static objects that only one thread may use at a time, such as a SimpleDateFormat. A small stock
 * map sorts and combines when its mapper has ended. A merged map fills its buffer, and then does so
 * on a second thread while the mapper goes on.
 */
final class ScratchSpaces {
  private final Walk walk;
  private final Map<Cell, Step> usedWhileMapping = new HashMap<>();
  private final Map<Cell, Step> usedWhileSpilling = new HashMap<>();
  private @Nullable String raceOfOrders;
  private boolean mapperOrdersKeys;

  ScratchSpaces(Walk walk) {
    this.walk = walk;
  }

  void use(Step step, Thing thing) {
    Role role = step.phase.role;
    if (thing.phase.role != Role.INITIALIZER
        || thing.phase == step.phase
        || !walk.heap.hasLibraryState(thing)) {
      return;
    }
    boolean spills = role == Role.COMBINER || role == Role.SHARED;
    if (!spills) {
      usedWhileMapping.putIfAbsent(thing.contents, step);
    }
    // An initializer runs on whichever thread needs its class first.
    if (spills || role == Role.INITIALIZER) {
      usedWhileSpilling.putIfAbsent(thing.contents, step);
    }
    Step other = usedWhileSpilling.get(thing.contents);
    if (other != null && usedWhileMapping.containsKey(thing.contents)) {
      walk.judge.racesInMap(race(other, thing));
    }
    if (role == Role.SHARED && raceOfOrders == null) {
      raceOfOrders = race(step, thing);
      checkOrders();
    }
  }

  /** TotalOrderPartitioner does, so the keys' order runs on both threads. */
  void mapperOrdersKeys() {
    mapperOrdersKeys = true;
    checkOrders();
  }

  private void checkOrders() {
    if (mapperOrdersKeys && raceOfOrders != null) {
      walk.judge.racesInMap(raceOfOrders);
    }
  }

  private String race(Step step, Thing thing) {
    return step.subject()
        + " uses "
        + walk.statics.describe(thing, step)
        + ", which is not thread-safe, beside the mapper's thread";
  }
}
