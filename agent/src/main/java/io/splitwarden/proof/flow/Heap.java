package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Classes.OBJECT;
import static io.splitwarden.proof.code.Classes.isArray;

import io.splitwarden.proof.code.ClassInfo;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.flow.Thing.Kind;
import io.splitwarden.proof.trust.TaskKeys;
import io.splitwarden.proof.trust.TrustList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes things, and keeps their number finite. */
final class Heap {
  static final String STRING = "java/lang/String";
  static final String CLASS = "java/lang/Class";

  /** The detail of every string that is known not to name a key which depends on the plan. */
  static final Object HARMLESS = new Object();

  private static final int MAX_DEPTH = 3;
  private static final int MAX_OF_A_TYPE_IN_A_METHOD = 16;

  final Phase jvm = new Phase(Role.JVM, OBJECT);
  private final Classes classes;
  private final Worklist worklist;
  private final Map<List<Object>, Thing> things = new HashMap<>();

  Heap(Classes classes, Worklist worklist) {
    this.classes = classes;
    this.worklist = worklist;
  }

  boolean isValueType(String type) {
    return TrustList.INSTANCE.isValue(type)
        || (!isArray(type) && TrustList.INSTANCE.isLibrary(type) && classes.get(type).isEnum());
  }

  Thing value(String type) {
    return detailed(Kind.VALUE, type, jvm, null);
  }

  Thing string(String constant) {
    boolean matters =
        TaskKeys.revealedBy(constant) != null
            || TaskKeys.revealedByVariables(constant) != null
            || TaskKeys.differsInAppMaster(constant)
            || TaskKeys.isFixedProperty(constant);
    return detailed(Kind.VALUE, STRING, jvm, matters ? constant : HARMLESS);
  }

  /** A string of which only the start is known. */
  Thing stringStartingWith(String start) {
    return detailed(Kind.VALUE, STRING, jvm, TaskKeys.isHarmlessStart(start) ? HARMLESS : null);
  }

  /** An array of no elements cannot be changed, so it is a value. */
  Thing emptyArray(String type) {
    return value(type);
  }

  Thing classConstant(String type) {
    return detailed(Kind.VALUE, CLASS, jvm, type);
  }

  /** An object of the library that no particular step makes. */
  Thing opaque(String type, Phase phase) {
    return opaque(type, phase, null);
  }

  /** The same, kept apart from those that have another label. */
  Thing opaque(String type, Phase phase, @Nullable Object label) {
    return isValueType(type) ? value(type) : detailed(Kind.OPAQUE, type, phase, label);
  }

  Thing detailed(Kind kind, String type, Phase phase, @Nullable Object detail) {
    List<Object> key = Arrays.<Object>asList(kind, type, phase, detail);
    Thing thing = things.get(key);
    if (thing == null) {
      thing = new Thing(kind, type, phase, worklist);
      thing.detail = detail;
      things.put(key, thing);
    }
    return thing;
  }

  /** What the step makes. Recursion and long tables share one thing among many steps. */
  Thing make(Kind kind, String type, Step step) {
    if (kind != Kind.LAMBDA && isValueType(type)) {
      return value(type);
    }
    Activation within = step.activation;
    List<Object> key = Arrays.<Object>asList(kind, type, step);
    Thing thing = things.get(key);
    if (thing != null) {
      return thing;
    }
    if (within != null && within.depth >= MAX_DEPTH) {
      thing = shared(kind, type, step.phase, step.instruction());
    } else if (within != null && kind != Kind.LAMBDA && isCrowded(within, type)) {
      thing = shared(kind, type, step.phase, within.method);
    } else {
      thing = new Thing(kind, type, step.phase, worklist);
      thing.origin = step;
      thing.depth = within == null ? 0 : within.depth + 1;
    }
    things.put(key, thing);
    return thing;
  }

  private static boolean isCrowded(Activation within, String type) {
    int count = within.made.getOrDefault(type, 0) + 1;
    within.made.put(type, count);
    return count > MAX_OF_A_TYPE_IN_A_METHOD;
  }

  private Thing shared(Kind kind, String type, Phase phase, @Nullable Object maker) {
    Thing thing = detailed(kind, type, phase, maker);
    thing.depth = MAX_DEPTH;
    return thing;
  }

  Cell field(Thing thing, String name) {
    Cell cell = thing.fields.get(name);
    if (cell == null) {
      cell = worklist.newCell();
      thing.fields.put(name, cell);
    }
    return cell;
  }

  boolean isJobObject(Thing thing) {
    return thing.kind == Kind.EXACT && !classes.get(thing.type).isLibrary();
  }

  boolean hashesByIdentity(Thing thing) {
    String base = classes.libraryBase(thing.type).name;
    return classes.isSubtype(thing.type, "java/lang/Enum")
        || (thing.kind == Kind.EXACT
            && base.equals(OBJECT)
            && !isArray(thing.type)
            && classes.declared(thing.type, "hashCode()I") == null);
  }

  /** Whether library code can change the thing without calling the job's code. */
  boolean hasLibraryState(Thing thing) {
    switch (thing.kind) {
      case VALUE:
        return classes.isSubtype(thing.type, "java/io/Closeable");
      case LAMBDA:
        return false;
      case EXACT:
        ClassInfo base = classes.libraryBase(thing.type);
        return isArray(thing.type)
            || !(base.name.equals(OBJECT)
                || base.name.equals("java/lang/Enum")
                || base.name.equals("java/lang/Record"));
      default:
        return true;
    }
  }
}
