package io.splitwarden.proof.code;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A method's loops, each taken as the instructions between a backward jump and its target. */
public final class Loops {
  private static final int SMALL = 32;
  private static final Set<String> DRIVEN_BY_DATA =
      new HashSet<>(
          Arrays.asList(
              ("hasNext hasMoreTokens hasMoreElements hasRemaining find nextKey nextKeyValue next"
                      + " read readLine readInt readVInt length getLength size indexOf")
                  .split(" ", -1)));

  private final Body body;
  private final Map<Integer, Integer> endByStart = new TreeMap<>();

  public Loops(Body body) {
    this.body = body;
    for (int index = 0; index < body.size(); index++) {
      for (int successor : body.successors(index)) {
        if (successor <= index) {
          endByStart.put(successor, index);
        }
      }
    }
  }

  /** How many loops enclose the instruction. */
  public int depthAt(int index) {
    int depth = 0;
    for (Map.Entry<Integer, Integer> loop : endByStart.entrySet()) {
      depth += loop.getKey() <= index && index <= loop.getValue() ? 1 : 0;
    }
    return depth;
  }

  public int maxDepth() {
    int deepest = 0;
    for (int start : endByStart.keySet()) {
      deepest = Math.max(deepest, depthAt(start));
    }
    return deepest;
  }

  /** Whether each loop ends when some data does, or after a small constant number of rounds. */
  public boolean areBounded() {
    for (Map.Entry<Integer, Integer> loop : endByStart.entrySet()) {
      if (!hasBoundedExit(loop.getKey(), loop.getValue())) {
        return false;
      }
    }
    return true;
  }

  private boolean hasBoundedExit(int start, int end) {
    for (int index = start; index <= end; index++) {
      AbstractInsnNode test = body.instruction(index);
      for (int successor : body.successors(index)) {
        if (test != null && (successor < start || successor > end) && isBound(test)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isBound(AbstractInsnNode test) {
    int opcode = test.getOpcode();
    if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ICMPLE) {
      List<AbstractInsnNode> left = body.sources(test, 1);
      List<AbstractInsnNode> right = body.sources(test, 0);
      return isData(left) || isData(right) || (isSmallCount(left) && isSmallCount(right));
    }
    boolean testsOne =
        (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IFLE)
            || opcode == Opcodes.IFNULL
            || opcode == Opcodes.IFNONNULL;
    return testsOne && isData(body.sources(test, 0));
  }

  private static boolean isData(List<AbstractInsnNode> sources) {
    for (AbstractInsnNode source : sources) {
      if (source.getOpcode() != Opcodes.ARRAYLENGTH
          && !(source instanceof MethodInsnNode
              && DRIVEN_BY_DATA.contains(((MethodInsnNode) source).name))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSmallCount(List<AbstractInsnNode> sources) {
    for (AbstractInsnNode source : sources) {
      int opcode = source.getOpcode();
      if (opcode != Opcodes.IINC
          && !(opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5)
          && !(opcode == Opcodes.BIPUSH && Math.abs(((IntInsnNode) source).operand) <= SMALL)) {
        return false;
      }
    }
    return true;
  }
}
