package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Classes.OBJECT;
import static io.splitwarden.proof.code.Classes.isArray;

import io.splitwarden.proof.code.ClassInfo;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Unproven;
import org.jspecify.annotations.Nullable;

/** What is left of a thing once it is known to have a type. */
final class Casts {
  private final Walk walk;
  private final Classes classes;

  Casts(Walk walk) {
    this.walk = walk;
    this.classes = walk.classes;
  }

  /** Lets what may have the type flow on. A null type is a primitive's. */
  void filter(Cell from, @Nullable String type, Cell to) {
    if (OBJECT.equals(type)) {
      from.each(to);
    } else if (type != null) {
      from.each(thing -> pass(thing, type, to));
    }
  }

  private void pass(Thing thing, String type, Cell to) {
    Thing narrowed = narrow(thing, type);
    if (narrowed != null) {
      to.accept(narrowed);
    }
  }

  /** An array that the library made stands for the elements that the library put in it. */
  void passPart(Thing array, String elementType, Cell to) {
    if (walk.heap.isValueType(elementType)) {
      to.accept(walk.heap.value(elementType));
    } else if (classes.get(elementType).isLibrary()) {
      to.accept(array.as(elementType));
    }
  }

  /** The thing as an object of the type, or null if it cannot be one. */
  @Nullable Thing narrow(Thing thing, String type) {
    if (classes.isSubtype(thing.type, type)) {
      return thing;
    }
    if (isHadoopPlugin(thing)
        && !classes.get(type).isLibrary()
        && classes.isSubtype(type, thing.type)) {
      throw new Unproven(
          "the job uses the " + Unproven.quote(type) + " that Hadoop makes by reflection");
    }
    switch (thing.kind) {
      case LAMBDA:
        // It may have been given marker interfaces.
        return !isArray(type) && classes.get(type).isInterface() ? thing : null;
      case VALUE:
        return walk.heap.isValueType(type) && classes.isSubtype(type, thing.type)
            ? walk.heap.value(type)
            : null;
      case RECORD:
        return narrowRecord(thing, type);
      case OPAQUE:
        if (!mayStandFor(thing.type, type)) {
          return null;
        }
        return walk.heap.isValueType(type) ? walk.heap.value(type) : thing.as(type);
      default:
        return null;
    }
  }

  /** Whether Hadoop may have made it from a class name in the configuration. */
  private static boolean isHadoopPlugin(Thing thing) {
    return thing.kind != Thing.Kind.EXACT
        && thing.kind != Thing.Kind.LAMBDA
        && (thing.type.equals("org/apache/hadoop/fs/FileSystem")
            || thing.type.equals("org/apache/hadoop/mapred/InputFormat"));
  }

  private @Nullable Thing narrowRecord(Thing record, String type) {
    if (isArray(type)) {
      return null;
    }
    if (!classes.get(type).isConcrete()) {
      return record;
    }
    return classes.isSubtype(type, Records.WRITABLE) ? walk.records.reveal(record, type) : null;
  }

  /** Whether a library object of one type, or a part of it, may be of the other. */
  private boolean mayStandFor(String known, String type) {
    if (isArray(known)) {
      String element = Classes.component(known);
      return isArray(type)
          || (element != null && (classes.isSubtype(element, type) || mayStandFor(element, type)));
    }
    ClassInfo target = classes.get(type);
    if (!target.isLibrary()) {
      return false;
    }
    if (classes.isSubtype(type, known)) {
      return true;
    }
    ClassInfo source = classes.get(known);
    if (isArray(type) || source.isFinal() || target.isFinal()) {
      return false;
    }
    return target.isInterface() || (source.isInterface() && !known.startsWith("java/util/"));
  }
}
