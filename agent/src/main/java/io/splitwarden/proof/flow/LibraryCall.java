package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Classes.OBJECT;
import static io.splitwarden.proof.code.Classes.referenceName;
import static io.splitwarden.proof.code.Unproven.quote;

import io.splitwarden.proof.flow.Thing.Kind;
import io.splitwarden.proof.trust.Effect;
import io.splitwarden.proof.trust.TaskKeys;
import io.splitwarden.proof.trust.TrustList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * A call of a trusted method, modelled from its effects. The method can reach its inputs and all
 * that they hold, to any depth: it may call those back, keep them or return them.
 */
final class LibraryCall {
  final Call call;
  final Cell reach;

  /** What the method writes into besides its receiver: arguments, and what suppliers hand it. */
  final Cell filled;

  private final Walk walk;
  private final Step step;
  private final Set<Effect> effects;
  private final String className;
  private final Callbacks callbacks;
  private final Cell receivers;
  private final Cell changed;
  private final Set<Cell> visited = new HashSet<>();
  private final List<Cell> objectArguments = new ArrayList<>();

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
    callbacks = new Callbacks(walk, this, className.startsWith("org/apache/hadoop/"));
  }

  boolean has(Effect effect) {
    return effects.contains(effect);
  }

  boolean fills() {
    return has(Effect.FILLS_FIRST) || has(Effect.FILLS_LAST);
  }

  void start() {
    for (Effect effect : effects) {
      walk.judge.effect(step, effect, call.describe(className));
    }
    takeArguments();
    reach.each(this::reached);
    filled.each(changed);
    changed.each(this::change);
    applySpecialEffects();
    produceResult();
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
      hold(receiver);
    } else if (has(Effect.CHANGES) || has(Effect.RESETS) || has(Effect.TRUNCATES)) {
      changed.accept(receiver);
    } else if (has(Effect.ADVANCES)) {
      write(receiver);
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
      walk.judge.closes(thing);
    }
    if (step.phase.role == Role.PARTITIONER
        && call.name.startsWith("hash")
        && walk.heap.hashesByIdentity(thing)) {
      walk.judge.effect(step, Effect.VARIES, "takes the identity hash of " + quote(thing.type));
    }
    if (thing.kind == Kind.VALUE) {
      return;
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

  /** Ties a new library object to the inputs that it may hold or be a view of. */
  void hold(Thing made) {
    if (made.kind == Kind.VALUE) {
      return;
    }
    if (has(Effect.OPENS)) {
      walk.judge.opens(step, made, call.describe(className));
    }
    if (has(Effect.FOREIGN)) {
      made.contents.accept(record(Effect.FOREIGN));
    }
    if (has(Effect.FORGETS)) {
      return;
    }
    reach.each(made.contents);
    if (has(Effect.COPIES)) {
      filled.each(made.backing);
    } else if (call.isStatic() || call.isConstructor()) {
      for (Cell argument : objectArguments) {
        argument.each(made.backing);
      }
    } else {
      receivers.each(made.backing);
    }
  }

  /** Makes a thing stand for the parts of the receiver that have no thing, such as map entries. */
  void standFor(Thing part) {
    if (part.kind != Kind.VALUE) {
      reach.each(part.contents);
      receivers.each(part.backing);
    }
  }

  private Thing record(Effect source) {
    return walk.heap.detailed(Kind.RECORD, Records.WRITABLE, step.phase, source);
  }

  private void applySpecialEffects() {
    if (has(Effect.FORKS) && !call.endsWithZero()) {
      walk.judge.leak(step.subject() + " makes a stream that may be parallel");
    }
    if (has(Effect.PRINTS)) {
      walk.records.guess(record(Effect.FOREIGN), step, reach);
    }
    if (has(Effect.NESTED)) {
      reach.accept(record(Effect.NESTED));
    }
    if (has(Effect.LOOKS_UP)) {
      walk.comparators.each(reach);
    }
    if (objectArguments.isEmpty()) {
      return;
    }
    if (has(Effect.EMITS)) {
      objectArguments.get(0).each(walk.emittedKeys);
      for (Cell argument : objectArguments) {
        argument.each(walk.emitted);
      }
      reach.each(walk.serialized);
    }
    if (has(Effect.KEY)) {
      objectArguments.get(0).each(key -> walk.judge.readsKey(step, key));
      reach.each(value -> walk.judge.readsDefault(step, value));
    }
    if (has(Effect.PROPERTY)) {
      objectArguments.get(0).each(this::checkProperty);
    }
    if (has(Effect.REGISTERS)) {
      objectArguments.get(0).each(this::checkRegistration);
      objectArguments.get(1).each(walk.comparators);
    }
  }

  private void checkProperty(Thing name) {
    if (!(name.detail instanceof String && TaskKeys.isFixedProperty((String) name.detail))) {
      walk.judge.leak(step.subject() + " reads a system property, which may differ by container");
    }
  }

  /** A key's or a comparator's own initializer runs before the first sort in any plan. */
  private void checkRegistration(Thing keyClass) {
    String initializing = step.phase.className;
    if (step.phase.role != Role.INITIALIZER
        || !(initializing.equals(keyClass.detail)
            || walk.classes.isSubtype(initializing, "org/apache/hadoop/io/RawComparator"))) {
      walk.judge.leak(step.subject() + " registers a comparator for the whole JVM");
    }
  }

  private void produceResult() {
    String type = referenceName(Type.getReturnType(call.descriptor));
    if (type == null || has(Effect.CLASS)) {
      return;
    }
    Cell source = sourceOfResult();
    if (source != null) {
      walk.casts.filter(source, type, call.result);
      return;
    }
    boolean isArrayClone = call.name.equals("clone") && call.owner.startsWith("[");
    Thing made = walk.heap.make(Kind.OPAQUE, isArrayClone ? call.owner : type, step);
    hold(made);
    call.result.accept(made);
    if (has(Effect.COPIES)) {
      walk.casts.filter(filled, type, call.result);
    } else if (type.equals(OBJECT) && !has(Effect.FORGETS)) {
      reach.each(call.result);
    } else if (!has(Effect.FORGETS)) {
      returnReached(type, call.result);
    }
  }

  private @Nullable Cell sourceOfResult() {
    if (has(Effect.SELF)) {
      return receivers;
    }
    if (has(Effect.INPUT)) {
      return call.name.equals("getValues") ? walk.inputGroups : walk.inputs;
    }
    return has(Effect.SPLIT) ? walk.splits : null;
  }

  /**
   * The library cannot cast, so under a declared type it hands out only what has that type. Of its
   * own views, iterators and streams it hands out new ones.
   */
  void returnReached(String type, Cell into) {
    boolean makesNew = type.startsWith("java/util/");
    reach.each(
        thing -> {
          if (!(makesNew && thing.kind == Kind.OPAQUE)
              && walk.classes.isSubtype(thing.type, type)) {
            into.accept(thing);
          }
        });
  }
}
