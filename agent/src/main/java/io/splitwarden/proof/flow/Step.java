package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Method;
import io.splitwarden.proof.code.Unproven;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/** One instruction of an activation, or a call that Hadoop makes, and what it was seen to do. */
final class Step {
  final Phase phase;
  final @Nullable Activation activation;
  final int index;
  final Map<String, Call> calls = new HashMap<>(2);
  final Set<Cell> reads = new LinkedHashSet<>(2);
  final Set<Activation> callees = new LinkedHashSet<>(2);

  /** The contents of the files that it opens, and of all that it closes. */
  final List<Cell> opens = new ArrayList<>();

  final List<Cell> closes = new ArrayList<>();

  /** Whether Hadoop makes this call any number of times. */
  boolean repeats;

  /** How many alternatives it has. With one, what that one overwrites is surely overwritten. */
  int outcomes;

  @Nullable Activation sureCallee;
  @Nullable Thing overwrittenThing;
  @Nullable Cell overwritten;

  Step(Phase phase, @Nullable Activation activation, int index) {
    this.phase = phase;
    this.activation = activation;
    this.index = index;
  }

  /** The next call in the life of the phase's part. */
  static Step byHadoop(Phase phase) {
    Step step = new Step(phase, null, 0);
    step.repeats = phase.isPerCall;
    phase.life.add(step);
    return step;
  }

  @Nullable AbstractInsnNode instruction() {
    return activation == null ? null : activation.body.instruction(index);
  }

  void overwrites(Thing thing, Cell place) {
    overwrittenThing = thing;
    overwritten = place;
  }

  /** Whether it runs at most once for each instance of its phase's part. */
  boolean runsOnce() {
    Step step = this;
    while (step.activation != null) {
      Activation within = step.activation;
      if (within.isCallback || within.callers.size() != 1 || within.body.isInLoop(step.index)) {
        return false;
      }
      step = within.callers.iterator().next();
    }
    return true;
  }

  /** The subject of a reason: the method, and the way in from Hadoop if that is another class. */
  String subject() {
    if (activation == null) {
      return Unproven.quote(phase.className);
    }
    // Before Java 11, a nested class reaches a private member through a synthetic method.
    if (activation.method.name.startsWith("access$")) {
      return activation.callers.iterator().next().subject();
    }
    Method entry = activation.method;
    for (Activation at = activation; at != null; at = at.callers.iterator().next().activation) {
      if (!at.method.owner.name.equals("org/apache/hadoop/mapreduce/Mapper")
          && !at.method.owner.name.equals("org/apache/hadoop/mapreduce/Reducer")) {
        entry = at.method;
      }
    }
    return entry.owner == activation.method.owner
        ? activation.method.toString()
        : activation.method + ", reached from " + entry + ",";
  }
}
