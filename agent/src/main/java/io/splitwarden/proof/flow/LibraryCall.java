package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Classes.referenceName;
import static io.splitwarden.proof.code.Unproven.quote;

import io.splitwarden.proof.flow.Thing.Kind;
import io.splitwarden.proof.trust.Effect;
import io.splitwarden.proof.trust.TrustList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A call of a trusted method, modelled from its effects. The method can reach its inputs and all
 * that they hold, to any depth: it may call those back, keep them or return them.
 */
final class LibraryCall {
  final Call call;
  final Cell receivers;
  final List<Cell> objectArguments = new ArrayList<>();
  final Cell reach;

  /** What the method writes into besides its receiver: arguments, and what suppliers hand it. */
  final Cell filled;

  final LibraryResult result;

  private final Walk walk;
  private final Step step;
  private final Set<Effect> effects;
  private final String className;
  private final Callbacks callbacks;
  private final Cell changed;
  private final Set<Cell> visited = new HashSet<>();

  LibraryCall(Walk walk, Call call, Set<Effect> effects, String className) {
    this.walk = walk;
    this.call = call;
    this.step = call.step;
    this.effects = effects;
    this.className = className;
    receivers = walk.worklist.newCell();
    reach = walk.worklist.newCell();
    filled = walk.worklist.newCell();
    changed = walk.worklist.newCell();
    result = new LibraryResult(walk, this, call);
    callbacks = new Callbacks(walk, this, className.startsWith("org/apache/hadoop/"));
  }

  boolean has(Effect effect) {
    return effects.contains(effect);
  }

  boolean fills() {
    return has(Effect.FILLS_FIRST) || has(Effect.FILLS_LAST);
  }

  /** A predicate for a reason. */
  String describe() {
    return call.describe(className);
  }

  void start() {
    for (Effect effect : effects) {
      walk.judge.effect(step, effect, describe());
    }
    takeArguments();
    reach.each(this::reached);
    filled.each(changed);
    changed.each(this::change);
    new SpecialEffects(walk, this).apply();
    result.produce();
  }

  private void takeArguments() {
    for (int i = 0; i < call.parameterTypes.length; i++) {
      String type = referenceName(call.parameterTypes[i]);
      Cell argument = call.arguments.get(i);
      if (type != null) {
        objectArguments.add(argument);
        argument.each(this::takeInput);
        if (TrustList.INSTANCE.isConsumed(type)) {
          argument.each(changed);
        }
      }
    }
    if (has(Effect.FILLS_FIRST) && !objectArguments.isEmpty()) {
      objectArguments.get(0).each(filled);
    }
    if (has(Effect.FILLS_LAST) && !objectArguments.isEmpty()) {
      objectArguments.get(objectArguments.size() - 1).each(filled);
    }
  }

  private void takeInput(Thing input) {
    boolean onlyCarried = has(Effect.EMITS) || has(Effect.INERT) || fills();
    if (input.detail == Effect.FOREIGN && !onlyCarried) {
      walk.records.guess(input, step, reach);
    }
    reach.accept(input);
  }

  void addReceiver(Thing receiver) {
    receivers.accept(receiver);
    if (resets() && !walk.heap.isJobObject(receiver)) {
      if (call.isDirect) {
        step.overwrites(receiver, receiver.contents);
      }
    } else if (!call.isConstructor()) {
      takeInput(receiver);
    }
    if (call.isConstructor()) {
      result.hold(receiver);
    } else if (has(Effect.CHANGES) || has(Effect.RESETS) || has(Effect.TRUNCATES)) {
      changed.accept(receiver);
    } else if (has(Effect.ADVANCES)) {
      write(receiver);
    }
    if (has(Effect.STALE)) {
      walk.judge.readsStaleBytes(step, receiver, describe());
    }
    if (has(Effect.CLASS)) {
      boolean isKnown = receiver.kind == Kind.EXACT;
      call.result.accept(
          isKnown ? walk.heap.classConstant(receiver.type) : walk.heap.value(Heap.CLASS));
    }
  }

  private boolean resets() {
    return has(Effect.RESETS) || (has(Effect.TRUNCATES) && call.endsWithZero());
  }

  private void reached(Thing thing) {
    if (has(Effect.MAKES)) {
      walk.records.makeLike(thing, step, reach);
    }
    if (has(Effect.CLOSES)) {
      changed.accept(thing);
    }
    if (has(Effect.CLOSES) || call.name.equals("close")) {
      step.closes.add(thing.contents);
    }
    if (step.phase.role == Role.PARTITIONER
        && call.name.startsWith("hash")
        && walk.heap.hashesByIdentity(thing)) {
      walk.judge.effect(step, Effect.VARIES, "takes the identity hash of " + quote(thing.type));
    }
    if (thing.kind == Kind.VALUE) {
      return;
    }
    if (has(Effect.SCRATCHES)) {
      walk.scratchSpaces.use(step, thing);
    }
    if (visited.add(thing.contents)) {
      step.reads.add(thing.contents);
      thing.contents.each(reach);
      thing.backing.each(reach);
    }
    if (!has(Effect.INERT)) {
      callbacks.offer(thing);
    }
    if (step.phase.role == Role.MAPPER && isSplit(thing) && !call.name.equals("getPath")) {
      walk.judge.effect(step, Effect.SEES_BOUNDS, "");
    }
  }

  private boolean isSplit(Thing thing) {
    return walk.classes.isSubtype(thing.type, "org/apache/hadoop/mapreduce/InputSplit")
        || walk.classes.isSubtype(thing.type, "org/apache/hadoop/mapred/InputSplit");
  }

  private void change(Thing thing) {
    write(thing);
    if (thing.kind != Kind.VALUE && walk.heap.hasLibraryState(thing)) {
      thing.backing.each(changed);
      if (!has(Effect.FORGETS)) {
        reach.each(thing.contents);
      }
    }
  }

  private void write(Thing thing) {
    if (walk.heap.hasLibraryState(thing)) {
      walk.judge.change(step, thing, thing.contents, "its " + quote(thing.type));
    }
  }
}
