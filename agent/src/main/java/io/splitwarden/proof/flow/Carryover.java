package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Body;
import io.splitwarden.proof.code.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tells scratch space from state. A part may write to its own objects in every call, as {@code
 * word.set(token)} does, if on every path it overwrites each such place before it reads it.
 */
final class Carryover {
  private final Phase phase;
  private final Budget budget;
  private final Map<Cell, Integer> places = new HashMap<>();
  private final Map<Activation, Summary> summaries = new HashMap<>();

  private Carryover(Phase phase, Budget budget) {
    this.phase = phase;
    this.budget = budget;
    for (Cell place : phase.dirty.keySet()) {
      places.put(place, places.size());
    }
  }

  /** Describes a write whose result a later call of the part may read, if there is one. */
  static Optional<String> in(Phase phase, Budget budget) {
    if (phase.dirty.isEmpty()) {
      return Optional.empty();
    }
    Carryover carryover = new Carryover(phase, budget);
    BitSet exposed = new BitSet();
    for (Step entry : phase.repeated) {
      exposed.or(carryover.summarize(entry).exposed);
    }
    for (Cell place : phase.neverOverwritten) {
      carryover.mark(place, exposed);
    }
    return exposed.isEmpty()
        ? Optional.empty()
        : Optional.of(new ArrayList<>(phase.dirty.values()).get(exposed.nextSetBit(0)));
  }

  private Summary summarize(Step step) {
    Summary summary = new Summary();
    budget.spend(1 + step.reads.size());
    for (Cell read : step.reads) {
      mark(read, summary.exposed);
    }
    for (Activation callee : step.callees) {
      summary.exposed.or(summarize(callee).exposed);
    }
    if (step.outcomes == 1 && step.sureCallee != null) {
      summary.overwritten.or(summarize(step.sureCallee).overwritten);
    } else if (step.outcomes == 1
        && step.overwritten != null
        && step.overwrittenThing != null
        && places.containsKey(step.overwritten)
        && step.overwrittenThing.isSingle()) {
      mark(step.overwritten, summary.overwritten);
    }
    return summary;
  }

  private void mark(Cell place, BitSet marks) {
    Integer number = places.get(place);
    if (number != null) {
      marks.set(number);
    }
  }

  private Summary summarize(Activation activation) {
    Summary known = summaries.get(activation);
    if (known != null) {
      return known;
    }
    Summary ifRecursive = new Summary();
    ifRecursive.exposed.set(0, phase.dirty.size());
    summaries.put(activation, ifRecursive);
    Map<Integer, Summary> steps = new HashMap<>();
    for (Step step : activation.steps.values()) {
      steps.put(step.index, summarize(step));
    }
    Summary summary = combine(activation.body, steps);
    summaries.put(activation, summary);
    return summary;
  }

  private Summary combine(Body body, Map<Integer, Summary> steps) {
    Summary summary = new Summary();
    summary.overwritten.set(0, phase.dirty.size());
    BitSet[] before = overwrittenBefore(body, steps);
    for (int index = 0; index < body.size(); index++) {
      Summary step = steps.get(index);
      if (before[index] != null && step != null) {
        BitSet exposed = (BitSet) step.exposed.clone();
        exposed.andNot(before[index]);
        summary.exposed.or(exposed);
      }
      if (before[index] != null && body.returnsAt(index)) {
        summary.overwritten.and(before[index]);
      }
    }
    return summary;
  }

  /** For each instruction, the places that are overwritten on every path to it. */
  private BitSet[] overwrittenBefore(Body body, Map<Integer, Summary> steps) {
    BitSet[] before = new BitSet[body.size()];
    before[0] = new BitSet();
    Deque<Integer> open = new ArrayDeque<>();
    open.add(0);
    while (!open.isEmpty()) {
      int index = open.pop();
      budget.spend(1);
      BitSet after = (BitSet) before[index].clone();
      meet(before, body.handlers(index), after, open);
      Summary step = steps.get(index);
      if (step != null) {
        after.or(step.overwritten);
      }
      meet(before, body.successors(index), after, open);
    }
    return before;
  }

  private static void meet(
      BitSet[] before, List<Integer> targets, BitSet state, Deque<Integer> open) {
    for (int target : targets) {
      BitSet met = (BitSet) state.clone();
      if (before[target] != null) {
        met.and(before[target]);
      }
      if (!met.equals(before[target])) {
        before[target] = met;
        open.add(target);
      }
    }
  }

  private static final class Summary {
    /** The places that may be read before they are overwritten. */
    final BitSet exposed = new BitSet();

    /** The places that are surely overwritten on a normal return. */
    final BitSet overwritten = new BitSet();
  }
}
