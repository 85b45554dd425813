package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.flow.Call.Target;

/**
 * One part of a task, and the calls that Hadoop makes on its behalf. A call is given its leading
 * arguments; the rest are Hadoop's own objects of the declared types.
 */
public final class Part {
  private final Walk walk;
  private final Phase phase;
  private final Phase ofRecords;

  Part(Walk walk, Phase phase) {
    this.walk = walk;
    this.phase = phase;
    this.ofRecords = phase.perCall();
  }

  /** Makes and configures the instance of the part's class. */
  public Cell instantiate() {
    Thing thing = walk.construct(phase.className, Step.byHadoop(phase));
    walk.records.initialize(thing);
    return cellOf(thing);
  }

  /** A call that starts the part's life, or is all of it. */
  public Cell once(Cell receiver, String signature, Cell... arguments) {
    return call(Step.byHadoop(phase), receiver, signature, arguments);
  }

  /** A call that is made again and again, and may remember the earlier ones. */
  public void inLoop(Cell receiver, String signature, Cell... arguments) {
    Step step = Step.byHadoop(phase);
    step.repeats = true;
    call(step, receiver, signature, arguments);
  }

  /** A call that is made again and again, and must not remember the earlier ones. */
  public void repeatedly(Cell receiver, String signature, Cell... arguments) {
    Step step = Step.byHadoop(phase.perCall());
    phase.repeated.add(step);
    call(step, receiver, signature, arguments);
  }

  /** The call that ends the part's life, and must not remember the repeated ones either. */
  public void last(Cell receiver, String signature) {
    Step step = Step.byHadoop(phase);
    phase.repeated.add(step);
    call(step, receiver, signature);
  }

  private Cell call(Step step, Cell receiver, String signature, Cell... arguments) {
    Call call = walk.calls.of(step, Target.virtual(Classes.OBJECT, signature), true);
    receiver.each(call.receiver);
    for (int i = 0; i < arguments.length; i++) {
      String type = Classes.referenceName(call.parameterTypes[i]);
      walk.casts.filter(arguments[i], type, call.arguments.get(i));
    }
    walk.supplyArguments(call, arguments.length);
    return call.result;
  }

  /** An instance of a split's class, as a task deserializes it. */
  public Cell split(String type) {
    return cellOf(
        walk.classes.isSubtype(type, Records.WRITABLE)
            ? walk.records.deserialize(type, phase)
            : walk.records.readObject(type, phase));
  }

  /** The instances of a key or value class that are deserialized for the repeated calls. */
  public Cell records(String type) {
    return cellOf(walk.records.deserialize(type, ofRecords));
  }

  /** Deserializes each job class among the things, which a container may name in its bytes. */
  public void recordsLike(Cell things) {
    things.each(
        thing -> {
          if (walk.heap.isJobObject(thing)
              && walk.classes.isSubtype(thing.type, Records.WRITABLE)) {
            walk.records.deserialize(thing.type, ofRecords);
          }
        });
  }

  /** Hadoop's object of the type, which hands out the given things in the repeated calls. */
  public Cell holding(String type, Cell things) {
    Thing holder = walk.heap.opaque(type, ofRecords, things);
    things.each(holder.contents);
    return cellOf(holder);
  }

  /** Those of the things that may have the type. */
  public Cell as(String type, Cell things) {
    Cell typed = walk.worklist.newCell();
    walk.casts.filter(things, type, typed);
    return typed;
  }

  private Cell cellOf(Thing thing) {
    Cell cell = walk.worklist.newCell();
    cell.accept(thing);
    return cell;
  }
}
