package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Call.Target;
import io.splitwarden.proof.flow.Thing.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Lambdas and method references: objects that hold their captured values and one method handle. */
final class Lambdas {
  private final Walk walk;

  Lambdas(Walk walk) {
    this.walk = walk;
  }

  Thing create(InvokeDynamicInsnNode site, Step step, List<Cell> captured) {
    String type = Type.getReturnType(site.desc).getInternalName();
    Thing lambda = walk.heap.make(Kind.LAMBDA, type, step);
    lambda.detail = site;
    walk.statics.initialize(type, step.phase);
    for (int i = 0; i < captured.size(); i++) {
      captured.get(i).each(walk.heap.field(lambda, Integer.toString(i)));
    }
    return lambda;
  }

  private static InvokeDynamicInsnNode siteOf(Thing lambda) {
    return (InvokeDynamicInsnNode) Objects.requireNonNull(lambda.detail);
  }

  /** The name and descriptor of the one method that the lambda implements. */
  static String signatureOf(Thing lambda) {
    InvokeDynamicInsnNode site = siteOf(lambda);
    return site.name + ((Type) site.bsmArgs[0]).getDescriptor();
  }

  /** Links the call to the lambda's code, or returns false if it calls another method. */
  boolean invoke(Call call, Thing lambda) {
    InvokeDynamicInsnNode site = siteOf(lambda);
    if (!call.signature().equals(signatureOf(lambda))) {
      if (call.name.equals(site.name)
          && walk.classes.implementations(lambda.type, call.signature()).isEmpty()) {
        throw new Unproven(
            call.step.subject() + " calls a lambda through a bridge" + Judge.NOT_TRUSTED);
      }
      return false;
    }
    List<Cell> values = new ArrayList<>();
    Type[] captured = Type.getArgumentTypes(site.desc);
    for (int i = 0; i < captured.length; i++) {
      values.add(walk.heap.field(lambda, Integer.toString(i)));
    }
    for (int i = 0; i < call.parameterTypes.length; i++) {
      box(call.parameterTypes[i], call.arguments.get(i));
      values.add(call.arguments.get(i));
    }
    run((Handle) site.bsmArgs[1], values, call);
    return true;
  }

  private void run(Handle code, List<Cell> values, Call outer) {
    Target target = new Target(opcodeOf(code), code.getOwner(), code.getName(), code.getDesc());
    Call inner = walk.calls.of(outer.step, target, false);
    if (code.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      Thing made = walk.construct(code.getOwner(), outer.step);
      // The library may use a constructor reference any number of times.
      made.origin = null;
      inner.receiver.accept(made);
      outer.result.accept(made);
    } else if (!inner.isStatic()) {
      values.remove(0).each(inner.receiver);
    }
    for (int i = 0; i < inner.arguments.size(); i++) {
      String type = Classes.referenceName(inner.parameterTypes[i]);
      walk.casts.filter(values.get(i), type, inner.arguments.get(i));
    }
    box(Type.getReturnType(code.getDesc()), outer.result);
    inner.result.each(outer.result);
  }

  /** A handle's types may differ from the interface's by boxing, which makes an object. */
  private void box(Type type, Cell into) {
    if (type.getSort() != Type.VOID && type.getSort() < Type.ARRAY) {
      String[] boxes = {
        "", "Boolean", "Character", "Byte", "Short", "Integer", "Float", "Long", "Double"
      };
      into.accept(walk.heap.value("java/lang/" + boxes[type.getSort()]));
    }
  }

  private static int opcodeOf(Handle code) {
    switch (code.getTag()) {
      case Opcodes.H_INVOKESTATIC:
        return Opcodes.INVOKESTATIC;
      case Opcodes.H_INVOKESPECIAL:
      case Opcodes.H_NEWINVOKESPECIAL:
        return Opcodes.INVOKESPECIAL;
      default:
        return Opcodes.INVOKEVIRTUAL;
    }
  }
}
