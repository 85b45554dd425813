package io.splitwarden.proof.flow;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands for all the objects that one place in the code makes in one phase. */
public final class Thing {
  enum Kind {
    /** Made by {@code new}, so its class is known. */
    EXACT,
    /** Made by the library: of this type or a library subtype, or a part of such an object. */
    OPAQUE,
    /** Of a type that holds nothing, such as a string, a logger or a task's context. */
    VALUE,
    LAMBDA,
    /** Deserialized from a class name in the data, which the job may reveal by a cast. */
    RECORD
  }

  final Kind kind;
  final String type;
  final Phase phase;

  /** What a library object or an array holds. As a place, it stands for all of its state. */
  final Cell contents;

  /** The objects that a change to this one may change as well. */
  final Cell backing;

  /** This object under the other types that it has been cast to. */
  final Map<String, Thing> aliases;

  final Map<String, Cell> fields = new HashMap<>(2);

  /** The one step that makes it, or null if several do. */
  @Nullable Step origin;

  /** How many objects, each making the next, led to this one. */
  int depth;

  /** A string's or a class's identity, a lambda's code, or a record's effect. */
  @Nullable Object detail;

  Thing(Kind kind, String type, Phase phase, Worklist worklist) {
    this.kind = kind;
    this.type = type;
    this.phase = phase;
    this.contents = worklist.newCell();
    this.backing = worklist.newCell();
    this.aliases = new HashMap<>(2);
  }

  private Thing(Thing original, String type) {
    this.kind = original.kind;
    this.type = type;
    this.phase = original.phase;
    this.contents = original.contents;
    this.backing = original.backing;
    this.aliases = original.aliases;
  }

  Thing as(String otherType) {
    Thing alias = aliases.get(otherType);
    if (alias == null) {
      alias = new Thing(this, otherType);
      aliases.put(otherType, alias);
    }
    return alias;
  }

  /** Whether it stands for one object, so that a write to it replaces what was there. */
  boolean isSingle() {
    return origin != null && origin.runsOnce();
  }
}
