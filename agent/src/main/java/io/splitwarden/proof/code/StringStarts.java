package io.splitwarden.proof.code;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Recognizes {@code "constant" + rest} as Java 8 compiles it, with a StringBuilder. */
public final class StringStarts {
  private StringStarts() {}

  /** The constant start, if the call is the toString that ends such a concatenation. */
  public static @Nullable String of(MethodInsnNode call, Body body) {
    if (!isBuilderCall(call, "toString")) {
      return null;
    }
    List<AbstractInsnNode> builder = body.sources(call, 0);
    // A builder that is stored or duplicated on the way could be changed from elsewhere.
    while (builder.size() == 1
        && isBuilderCall(builder.get(0), "append")
        && !isKept(builder.get(0))) {
      AbstractInsnNode append = builder.get(0);
      AbstractInsnNode text = append.getPrevious();
      if (text instanceof LdcInsnNode
          && ((LdcInsnNode) text).cst instanceof String
          && isNewBuilder(text.getPrevious())) {
        return (String) ((LdcInsnNode) text).cst;
      }
      if (((MethodInsnNode) append).desc.contains("II)")) {
        return null;
      }
      builder = body.sources(append, 1);
    }
    return null;
  }

  private static boolean isNewBuilder(@Nullable AbstractInsnNode instruction) {
    return instruction != null
        && isBuilderCall(instruction, "<init>")
        && ((MethodInsnNode) instruction).desc.equals("()V");
  }

  private static boolean isKept(AbstractInsnNode append) {
    AbstractInsnNode next = append.getNext();
    while (next.getOpcode() < 0) {
      next = next.getNext();
    }
    int opcode = next.getOpcode();
    return opcode == Opcodes.ASTORE
        || opcode == Opcodes.GOTO
        || (opcode >= Opcodes.DUP && opcode <= Opcodes.SWAP);
  }

  private static boolean isBuilderCall(AbstractInsnNode instruction, String name) {
    return instruction instanceof MethodInsnNode
        && ((MethodInsnNode) instruction).owner.equals("java/lang/StringBuilder")
        && ((MethodInsnNode) instruction).name.equals(name);
  }
}
