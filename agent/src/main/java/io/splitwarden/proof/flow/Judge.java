package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.trust.Effect;
import io.splitwarden.proof.trust.TaskKeys;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Says what each role may do. A reason against merging ends the walk; of the reasons against a
 * further claim, the first is kept.
 */
final class Judge {
  static final String NOT_TRUSTED = ", which is not on the proof's list of safe operations";

  final Map<Claim, String> objections = new EnumMap<>(Claim.class);
  private final Map<Thing, String> opened = new LinkedHashMap<>();
  private final Walk walk;
  private final boolean hasOwnJvm;

  Judge(Walk walk, boolean hasOwnJvm) {
    this.walk = walk;
    this.hasOwnJvm = hasOwnJvm;
  }

  void object(Claim claim, String reason) {
    objections.putIfAbsent(claim, reason);
  }

  /** Something is left behind for whatever runs next in the JVM. */
  void leak(String reason) {
    if (!hasOwnJvm) {
      throw new Unproven(reason);
    }
    object(Claim.INSIDE_APP_MASTER, reason);
  }

  void racesInMap(String reason) {
    if (!hasOwnJvm) {
      throw new Unproven(reason);
    }
  }

  /** The result depends on which records a part sees together. */
  void dependsOnGrouping(Role role, String reason) {
    if (role == Role.MAPPER) {
      object(Claim.CUT, reason);
    } else if (role != Role.READER && !hasOwnJvm) {
      throw new Unproven(reason);
    }
  }

  /** The step writes to a place in the thing: one of its fields, or its library state. */
  void change(Step step, Thing thing, Cell place, String what) {
    if (thing.phase == step.phase) {
      return;
    }
    if (thing.phase.role.outlivesTasks()) {
      if (!objections.containsKey(Claim.INSIDE_APP_MASTER)) {
        leak(step.subject() + " changes " + walk.statics.describe(thing, step));
      }
    } else if (!thing.phase.dirty.containsKey(place)) {
      thing.phase.dirty.put(place, step.subject() + " keeps state between calls in " + what);
    }
  }

  /** Judges one effect of a library call, where {@code call} is a predicate that names it. */
  void effect(Step step, Effect effect, String call) {
    Role role = step.phase.role;
    switch (effect) {
      case ALONE:
        leak(step.subject() + " " + call + ", whose effect outlasts a split");
        break;
      case UNLISTED:
        leak(step.subject() + " " + call + NOT_TRUSTED);
        break;
      case VARIES:
        dependsOnGrouping(role, step.subject() + " " + call + ", which differs from task to task");
        break;
      case INPUT:
        dependsOnGrouping(role, step.subject() + " steps through its input itself");
        break;
      case EMITS:
      case COUNTS:
        if (!step.phase.isPerCall) {
          String verb = effect == Effect.EMITS ? " writes output" : " counts";
          dependsOnGrouping(role, step.subject() + verb + " once for each task, not each record");
        } else if (effect == Effect.COUNTS && role == Role.COMBINER) {
          dependsOnGrouping(role, step.subject() + " increments a counter when it combines");
        }
        break;
      case SPLIT:
        sees(step, Effect.SEES_FILE, "its split");
        break;
      case SEES_MAP_COUNT:
        sees(step, effect, "the number of maps");
        break;
      case SEES_CLASSES:
        sees(step, effect, "the mapper's or the input format's class");
        break;
      case SEES_TASK:
        sees(step, effect, "its task's identity");
        break;
      case SEES_BOUNDS:
        sees(step, effect, "its split's bounds");
        break;
      default:
        break;
    }
  }

  void readsKey(Step step, Thing key) {
    if (key.detail == null) {
      sees(step, Effect.SEES_MAP_COUNT, "a configuration key whose name is computed");
    } else if (key.detail instanceof String) {
      String what = "the configuration key `" + key.detail + "`";
      Effect revealed = TaskKeys.revealedBy((String) key.detail);
      if (revealed != null) {
        sees(step, revealed, what);
      }
      if (TaskKeys.differsInAppMaster((String) key.detail)) {
        object(Claim.INSIDE_APP_MASTER, step.subject() + " reads " + what);
      }
    }
  }

  /** Hadoop expands the variables in a default value too. */
  void readsDefault(Step step, Thing value) {
    Effect revealed =
        value.detail instanceof String ? TaskKeys.revealedByVariables((String) value.detail) : null;
    if (revealed != null) {
      sees(step, revealed, "the variables in `" + value.detail + "`");
    }
  }

  /** A reused buffer keeps the bytes of earlier records past the end of the current one. */
  void readsStaleBytes(Step step, Thing buffer, String call) {
    if (step.phase.role == Role.MAPPER || step.phase.role == Role.PARTITIONER) {
      object(Claim.CUT, step.subject() + " " + call + ", which shows bytes of earlier records");
    }
    if (buffer.phase.role == Role.PARTITIONER) {
      buffer.phase.neverOverwritten.add(buffer.contents);
    }
  }

  /** Only parts that a map makes many times count: a member's, and the combiner. */
  void opens(Step step, Thing file, String call) {
    Role role = step.phase.role;
    if (role == Role.READER
        || role == Role.MAPPER
        || role == Role.COMBINER
        || role == Role.SHARED) {
      step.opens.add(file.contents);
      opened.putIfAbsent(file, step.subject() + " " + call);
    }
  }

  void checkOpenFiles() {
    for (Map.Entry<Thing, String> file : opened.entrySet()) {
      if (OpenFile.mayLeak(file.getKey(), walk.classes.budget)) {
        leak(file.getValue() + " and does not close the file on every path");
      }
    }
  }

  /** A member sees its stock task's values. A reducer is its stock task, but sees the new plan. */
  private void sees(Step step, Effect sight, String what) {
    String reason = step.subject() + " reads " + what;
    if (hasOwnJvm) {
      if (sight == Effect.SEES_MAP_COUNT || sight == Effect.SEES_CLASSES) {
        throw new Unproven(reason);
      }
    } else if (step.phase.role != Role.MAPPER
        || (sight != Effect.SEES_FILE && sight != Effect.SEES_CLASSES)) {
      dependsOnGrouping(step.phase.role, reason);
    }
  }
}
