package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Body;
import io.splitwarden.proof.code.Method;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;

/** A job method as it runs in one phase, on one receiver or, if static, from one call site. */
final class Activation {
  final Method method;
  final Body body;
  final Phase phase;
  final int depth;
  final Cell result;
  final Set<Step> callers = new LinkedHashSet<>();
  final Map<Integer, Step> steps = new LinkedHashMap<>();

  /** How many things of each type it has made. */
  final Map<String, Integer> made = new HashMap<>();

  /** Whether the library calls it, and so any number of times. */
  boolean isCallback;

  private final Map<AbstractInsnNode, Cell> values = new HashMap<>();
  private final Worklist worklist;

  Activation(Method method, Body body, Phase phase, int depth, Worklist worklist) {
    this.method = method;
    this.body = body;
    this.phase = phase;
    this.depth = depth;
    this.worklist = worklist;
    this.result = worklist.newCell();
  }

  Cell valueOf(AbstractInsnNode source) {
    Cell cell = values.get(source);
    if (cell == null) {
      cell = worklist.newCell();
      values.put(source, cell);
    }
    return cell;
  }

  Cell parameter(int position) {
    return valueOf(body.parameters().get(position));
  }

  Step stepAt(int index) {
    Step step = steps.get(index);
    if (step == null) {
      step = new Step(phase, this, index);
      steps.put(index, step);
    }
    return step;
  }
}
