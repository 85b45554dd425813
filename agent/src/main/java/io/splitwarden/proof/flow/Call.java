package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.trust.Effect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;

/** A call of one named method from one step, before it is known what the call will run. */
final class Call {
  final Step step;
  final int opcode;
  final String owner;
  final String name;
  final String descriptor;

  /** False if the library or a lambda makes it, so it may run any number of times. */
  final boolean isDirect;

  final Type[] parameterTypes;
  final Cell receiver;
  final List<Cell> arguments = new ArrayList<>();
  final Cell result;
  final Map<Set<Effect>, LibraryCall> libraryCalls = new HashMap<>(2);

  Call(Step step, Target target, boolean isDirect, Worklist worklist) {
    this.step = step;
    this.opcode = target.opcode;
    this.owner = target.owner;
    this.name = target.name;
    this.descriptor = target.descriptor;
    this.isDirect = isDirect;
    parameterTypes = Type.getArgumentTypes(descriptor);
    receiver = worklist.newCell();
    result = worklist.newCell();
    for (int i = 0; i < parameterTypes.length; i++) {
      arguments.add(worklist.newCell());
    }
  }

  String signature() {
    return name + descriptor;
  }

  boolean isStatic() {
    return opcode == Opcodes.INVOKESTATIC;
  }

  boolean isConstructor() {
    return name.equals("<init>");
  }

  /** Whether the last argument is surely 0 or false. */
  boolean endsWithZero() {
    AbstractInsnNode instruction = step.instruction();
    return isDirect
        && step.activation != null
        && instruction != null
        && step.activation.body.takesZero(instruction);
  }

  /** A predicate for a reason, naming the method on the class that the receiver has. */
  String describe(String className) {
    return isConstructor()
        ? "constructs " + Unproven.quote(className)
        : "calls " + Unproven.quote(className + "." + name);
  }

  /** The method that an invoke instruction or a method handle names. */
  static final class Target {
    final int opcode;
    final String owner;
    final String name;
    final String descriptor;

    Target(int opcode, String owner, String name, String descriptor) {
      this.opcode = opcode;
      this.owner = owner;
      this.name = name;
      this.descriptor = descriptor;
    }

    static Target virtual(String owner, String signature) {
      int open = signature.indexOf('(');
      return new Target(
          Opcodes.INVOKEVIRTUAL, owner, signature.substring(0, open), signature.substring(open));
    }

    static Target constructor(String owner, String descriptor) {
      return new Target(Opcodes.INVOKESPECIAL, owner, "<init>", descriptor);
    }
  }
}
