package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Classes.OBJECT;
import static io.splitwarden.proof.code.Classes.referenceName;

import io.splitwarden.proof.flow.Thing.Kind;
import io.splitwarden.proof.trust.Effect;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What a trusted method hands to the job's code: its result, and the arguments of callbacks. */
final class LibraryResult {
  private final Walk walk;
  private final LibraryCall library;
  private final Call call;

  LibraryResult(Walk walk, LibraryCall library, Call call) {
    this.walk = walk;
    this.library = library;
    this.call = call;
  }

  void produce() {
    String type = referenceName(Type.getReturnType(call.descriptor));
    if (type == null || library.has(Effect.CLASS)) {
      return;
    }
    Cell source = knownSource();
    if (source != null) {
      walk.casts.filter(source, type, call.result);
      return;
    }
    boolean isArrayClone = call.name.equals("clone") && call.owner.startsWith("[");
    Thing made = walk.heap.make(Kind.OPAQUE, isArrayClone ? call.owner : type, call.step);
    hold(made);
    call.result.accept(made);
    if (library.has(Effect.COPIES)) {
      walk.casts.filter(library.filled, type, call.result);
    } else if (!library.has(Effect.FORGETS)) {
      handOut(type, call.result);
    }
  }

  private @Nullable Cell knownSource() {
    if (library.has(Effect.SELF)) {
      return library.receivers;
    }
    if (library.has(Effect.INPUT)) {
      return call.name.equals("getValues") ? walk.inputGroups : walk.inputs;
    }
    return library.has(Effect.SPLIT) ? walk.splits : null;
  }

  /** Ties a new library object to the inputs that it may hold or be a view of. */
  void hold(Thing made) {
    if (made.kind == Kind.VALUE) {
      return;
    }
    if (library.has(Effect.OPENS)) {
      walk.judge.opens(call.step, made, library.describe());
    }
    if (library.has(Effect.FOREIGN)) {
      made.contents.accept(walk.records.unnamed(Effect.FOREIGN, call.step.phase));
    }
    if (library.has(Effect.FORGETS)) {
      return;
    }
    library.reach.each(made.contents);
    if (library.has(Effect.COPIES)) {
      library.filled.each(made.backing);
    } else if (call.isStatic() || call.isConstructor()) {
      for (Cell argument : library.objectArguments) {
        argument.each(made.backing);
      }
    } else {
      library.receivers.each(made.backing);
    }
  }

  /** Makes a thing stand for the parts of the receiver that have no thing, such as map entries. */
  void standFor(Thing part) {
    if (part.kind != Kind.VALUE) {
      library.reach.each(part.contents);
      library.receivers.each(part.backing);
    }
  }

  /**
   * Hands out what is in reach. The library cannot cast, so under a declared type it hands out only
   * what has that type. Of its own views, iterators and streams it hands out new ones.
   */
  void handOut(String type, Cell into) {
    if (type.equals(OBJECT)) {
      library.reach.each(into);
      return;
    }
    boolean makesNew = type.startsWith("java/util/");
    library.reach.each(
        thing -> {
          if (!(makesNew && thing.kind == Kind.OPAQUE)
              && walk.classes.isSubtype(thing.type, type)) {
            into.accept(thing);
          }
        });
  }
}
