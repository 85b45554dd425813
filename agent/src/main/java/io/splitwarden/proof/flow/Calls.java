package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Classes.isArray;
import static io.splitwarden.proof.code.Classes.referenceName;

import io.splitwarden.proof.code.ClassInfo;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Method;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Call.Target;
import io.splitwarden.proof.flow.Thing.Kind;
import io.splitwarden.proof.trust.Effect;
import io.splitwarden.proof.trust.TrustList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Finds what each call runs: job code, which is walked, or a trusted library method. */
final class Calls {
  final Map<List<Object>, Activation> activations = new LinkedHashMap<>();
  private final Set<List<Object>> links = new HashSet<>();
  private final List<Call> unchecked = new ArrayList<>();
  private final Walk walk;
  private final Classes classes;

  Calls(Walk walk) {
    this.walk = walk;
    this.classes = walk.classes;
  }

  /** The step's call of the target. The caller lets the receiver and the arguments flow in. */
  Call of(Step step, Target target, boolean isDirect) {
    String key = target.opcode + target.owner + isDirect + target.name + target.descriptor;
    Call known = step.calls.get(key);
    if (known != null) {
      return known;
    }
    Call call = new Call(step, target, isDirect, walk.worklist);
    step.calls.put(key, call);
    if (call.isStatic()) {
      linkExactly(call, null);
    } else {
      call.receiver.each(receiver -> dispatch(call, receiver));
      unchecked.add(call);
    }
    return call;
  }

  /**
   * Gives a receiver to each library call that none has reached, and says whether there was one.
   * Such a call is dead code, unless the trust list misses a way in which objects flow.
   */
  boolean reviveUnreached() {
    boolean revived = false;
    for (Call call : unchecked) {
      if (call.isDirect
          && call.step.outcomes == 0
          && call.step.activation != null
          && classes.get(call.owner).isLibrary()) {
        call.receiver.accept(walk.heap.opaque(call.owner, call.step.phase));
        revived = true;
      }
    }
    unchecked.clear();
    return revived;
  }

  private void dispatch(Call call, Thing candidate) {
    Thing receiver = walk.casts.narrow(candidate, call.owner);
    if (receiver == null) {
      return;
    }
    Method named = classes.declared(call.owner, call.signature());
    if (call.opcode == Opcodes.INVOKESPECIAL || (named != null && named.isPrivate())) {
      linkExactly(call, receiver);
    } else if (receiver.kind == Kind.LAMBDA && walk.lambdas.invoke(call, receiver)) {
      countOutcome(call);
    } else if (receiver.kind != Kind.RECORD) {
      linkVirtually(call, receiver.type, receiver);
    } else if (classes.get(call.owner).isLibrary()) {
      callLibrary(call, call.owner, receiver);
    } else {
      throw Records.unknownClass(call.step);
    }
  }

  private void linkExactly(Call call, @Nullable Thing receiver) {
    Method method =
        call.isConstructor()
            ? classes.get(call.owner).method(call.signature())
            : classes.declared(call.owner, call.signature());
    if (method != null) {
      enter(call, method, receiver);
    } else if (receiver == null || call.isConstructor()) {
      callLibrary(call, call.owner, receiver);
    } else {
      linkVirtually(call, call.owner, receiver);
    }
  }

  private void linkVirtually(Call call, String type, Thing receiver) {
    boolean inClass = false;
    List<Method> methods = classes.implementations(type, call.signature());
    for (Method method : methods) {
      enter(call, method, receiver);
      inClass |= !method.owner.isInterface();
    }
    // A library superclass's method wins over an interface's default.
    if (methods.isEmpty()
        || (!inClass && classes.inheritsFromLibrary(type, call.signature(), ""))) {
      callLibrary(call, type, receiver);
    }
  }

  private void enter(Call call, Method method, @Nullable Thing receiver) {
    Step step = call.step;
    if (method.isStatic() != (receiver == null) || method.isAbstract()) {
      throw new Unproven(step.subject() + " cannot be linked to " + method);
    }
    Activation callee = activate(method, step, receiver);
    if (!links.add(Arrays.asList(call, callee))) {
      return;
    }
    callee.callers.add(step);
    callee.isCallback |= !call.isDirect;
    step.callees.add(callee);
    if (call.isDirect) {
      step.outcomes++;
      step.sureCallee = callee;
    }
    if (receiver == null) {
      walk.statics.initialize(method.owner.name, step.phase);
    } else {
      callee.parameter(0).accept(receiver);
    }
    for (int i = 0; i < call.parameterTypes.length; i++) {
      Cell parameter = callee.parameter(receiver == null ? i : i + 1);
      walk.casts.filter(call.arguments.get(i), referenceName(call.parameterTypes[i]), parameter);
    }
    callee.result.each(call.result);
  }

  private Activation activate(Method method, Step step, @Nullable Thing receiver) {
    List<Object> key =
        Arrays.<Object>asList(method, step.phase, receiver == null ? step.instruction() : receiver);
    Activation callee = activations.get(key);
    if (callee == null) {
      int callerDepth = step.activation == null ? 0 : step.activation.depth;
      int depth = receiver == null ? callerDepth : receiver.depth;
      callee =
          new Activation(method, method.body(classes.budget), step.phase, depth, walk.worklist);
      activations.put(key, callee);
      walk.worklist.schedule(new Instructions(walk, callee));
    }
    return callee;
  }

  private void callLibrary(Call call, String type, @Nullable Thing receiver) {
    List<ClassInfo> candidates = ruleOwners(call, type);
    String named = classes.get(type).isLibrary() ? type : classes.libraryBase(type).name;
    Set<Effect> effects =
        isMadeByCompiler(call, type)
            ? EnumSet.of(Effect.COPIES, Effect.INERT)
            : TrustList.INSTANCE.effectsOf(candidates, call.signature());
    if (effects == null) {
      throw new Unproven(call.step.subject() + " " + call.describe(named) + Judge.NOT_TRUSTED);
    }
    countOutcome(call);
    trust(call, effects, named, receiver);
  }

  /** An array's clone, and an enum's values and valueOf. */
  private boolean isMadeByCompiler(Call call, String type) {
    return isArray(type)
        ? call.name.equals("clone")
        : classes.get(type).isEnum()
            && (call.name.equals("values") || call.name.equals("valueOf"))
            && classes.get(type).isLibrary();
  }

  /** Applies the effects of a library method to the call. */
  private void trust(Call call, Set<Effect> effects, String className, @Nullable Thing receiver) {
    LibraryCall library = call.libraryCalls.get(effects);
    if (library == null) {
      library = new LibraryCall(walk, call, effects, className);
      call.libraryCalls.put(effects, library);
      library.start();
    }
    if (receiver != null) {
      library.addReceiver(receiver);
    }
  }

  private List<ClassInfo> ruleOwners(Call call, String type) {
    List<ClassInfo> owners = new ArrayList<>();
    for (ClassInfo ancestor : classes.ancestry(type)) {
      boolean applies =
          call.isConstructor()
              ? ancestor.name.equals(type) || ancestor.name.equals("java/lang/Throwable")
              : !call.isStatic() || !ancestor.isInterface() || ancestor.name.equals(type);
      if (applies && ancestor.isLibrary()) {
        owners.add(ancestor);
      }
    }
    return owners;
  }

  private static void countOutcome(Call call) {
    if (call.isDirect) {
      call.step.outcomes++;
    }
  }
}
