package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Loops;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Estimates whether a task's work is in proportion to its input. Only speed depends on the answer,
 * so this is a cautious guess and no proof.
 */
final class Workload {
  private static final int MAX_NESTING = 2;
  private static final String[] HEAVY_OWNERS = {
    "java/math/BigInteger",
    "java/security/",
    "java/sql/",
    "java/util/zip/",
    "java/util/concurrent/locks/"
  };
  private static final String[] HEAVY_NAMES = {
    "range",
    "rangeClosed",
    "iterate",
    "generate",
    "repeat",
    "nCopies",
    "ints",
    "longs",
    "doubles",
    "sleep"
  };

  private final Map<Activation, Integer> nestings = new HashMap<>();
  private @Nullable String reason;

  private Workload() {}

  /** Why the work may be out of proportion, if it may. */
  static Optional<String> excess(Collection<Activation> activations) {
    Workload workload = new Workload();
    for (Activation activation : activations) {
      if (activation.phase.role != Role.INITIALIZER) {
        workload.nesting(activation);
      }
    }
    return Optional.ofNullable(workload.reason);
  }

  private int nesting(Activation activation) {
    Integer known = nestings.putIfAbsent(activation, -1);
    if (reason != null || known != null) {
      note(known != null && known < 0 && !activation.isCallback, activation, " is recursive");
      return known == null ? 0 : known;
    }
    Loops loops = new Loops(activation.body);
    note(!loops.areBounded(), activation, " has a loop whose length does not come from the input");
    int nesting = loops.maxDepth();
    for (Step step : activation.steps.values()) {
      for (Call call : step.calls.values()) {
        note(isHeavy(call), activation, " calls a library method that may compute for long");
      }
      for (Activation callee : step.callees) {
        nesting = Math.max(nesting, loops.depthAt(step.index) + nesting(callee));
      }
    }
    note(nesting > MAX_NESTING, activation, " nests its loops deeply");
    nestings.put(activation, nesting);
    return nesting;
  }

  private void note(boolean applies, Activation activation, String predicate) {
    if (applies && reason == null) {
      reason = activation.method + predicate;
    }
  }

  private static boolean isHeavy(Call call) {
    for (String owner : HEAVY_OWNERS) {
      if (call.owner.startsWith(owner)) {
        return true;
      }
    }
    for (String name : HEAVY_NAMES) {
      if (call.name.equals(name) && call.owner.startsWith("java/")) {
        return true;
      }
    }
    return false;
  }
}
