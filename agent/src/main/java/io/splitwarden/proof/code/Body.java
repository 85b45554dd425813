package io.splitwarden.proof.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * A method's control flow, and where each operand comes from. Locals and stack shuffles are seen
 * through: a source is the instruction that made the value, a handler's label for a caught
 * exception, or a load that is not in the method for a parameter.
 */
public final class Body {
  private final InsnList instructions;
  private final Frame<SourceValue>[] frames;
  private final List<List<Integer>> successors = new ArrayList<>();
  private final List<List<Integer>> handlers = new ArrayList<>();
  private final List<AbstractInsnNode> parameters = new ArrayList<>();
  private final Set<AbstractInsnNode> handlerLabels = new HashSet<>();
  private final BitSet catchAlls = new BitSet();

  Body(Method method, MethodNode node, Budget budget) {
    instructions = node.instructions;
    long slots = (long) node.maxLocals + node.maxStack + node.tryCatchBlocks.size();
    budget.spend(size() * (slots / 16 + 1));
    for (int i = 0; i < size(); i++) {
      successors.add(new ArrayList<>(1));
      handlers.add(new ArrayList<>(0));
    }
    try {
      frames = new Edges(new Sources(budget)).analyze(method.owner.name, node);
    } catch (AnalyzerException e) {
      throw e.getCause() instanceof Unproven
          ? (Unproven) e.getCause()
          : new Unproven(method + " is not valid bytecode");
    }
  }

  public int size() {
    return instructions.size();
  }

  /** The instruction at an index, or null if it can never run. */
  public @Nullable AbstractInsnNode instruction(int index) {
    return frames[index] == null ? null : instructions.get(index);
  }

  /** The sources of the parameters, the receiver first. */
  public List<AbstractInsnNode> parameters() {
    return parameters;
  }

  /** The sources of an instruction's operand, counted down from the top of the stack. */
  public List<AbstractInsnNode> sources(AbstractInsnNode user, int depth) {
    Frame<SourceValue> frame = frames[instructions.indexOf(user)];
    List<AbstractInsnNode> sources =
        new ArrayList<>(frame.getStack(frame.getStackSize() - 1 - depth).insns);
    if (sources.size() > 1) {
      // ASM's sets are ordered by identity hash, and the reason given must not vary between runs.
      sources.sort((a, b) -> Integer.compare(position(a), position(b)));
    }
    return sources;
  }

  /** Whether the instruction's last operand is surely 0 or false. */
  public boolean takesZero(AbstractInsnNode user) {
    List<AbstractInsnNode> sources = sources(user, 0);
    return sources.size() == 1 && sources.get(0).getOpcode() == Opcodes.ICONST_0;
  }

  private int position(AbstractInsnNode source) {
    return source instanceof VarInsnNode
        ? -1 - ((VarInsnNode) source).var
        : instructions.indexOf(source);
  }

  public List<Integer> successors(int index) {
    return successors.get(index);
  }

  /** The handlers that cover an instruction, in the order in which the JVM tries them. */
  public List<Integer> handlers(int index) {
    return handlers.get(index);
  }

  public boolean isHandler(AbstractInsnNode instruction) {
    return handlerLabels.contains(instruction);
  }

  public boolean catchesAll(int handler) {
    return catchAlls.get(handler);
  }

  public boolean returnsAt(int index) {
    int opcode = instructions.get(index).getOpcode();
    return opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN;
  }

  public boolean isInLoop(int index) {
    BitSet seen = new BitSet();
    Deque<Integer> open = new ArrayDeque<>(successors(index));
    open.addAll(handlers(index));
    while (!open.isEmpty()) {
      int next = open.pop();
      if (!seen.get(next)) {
        seen.set(next);
        open.addAll(successors(next));
        open.addAll(handlers(next));
      }
    }
    return seen.get(index);
  }

  private final class Edges extends Analyzer<SourceValue> {
    Edges(Sources sources) {
      super(sources);
    }

    @Override
    protected void newControlFlowEdge(int from, int to) {
      addOnce(successors(from), to);
    }

    @Override
    protected boolean newControlFlowExceptionEdge(int from, int to) {
      addOnce(handlers(from), to);
      return true;
    }

    private void addOnce(List<Integer> targets, int target) {
      if (!targets.contains(target)) {
        targets.add(target);
      }
    }
  }

  private final class Sources extends SourceInterpreter {
    private final Budget budget;
    private int merged;

    Sources(Budget budget) {
      super(Opcodes.ASM9);
      this.budget = budget;
    }

    @Override
    public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
      AbstractInsnNode parameter = new VarInsnNode(Opcodes.ALOAD, local);
      parameters.add(parameter);
      return new SourceValue(type.getSize(), parameter);
    }

    @Override
    public SourceValue newExceptionValue(
        TryCatchBlockNode block, Frame<SourceValue> handlerFrame, Type exceptionType) {
      handlerLabels.add(block.handler);
      if (exceptionType.getInternalName().equals("java/lang/Throwable")) {
        catchAlls.set(instructions.indexOf(block.handler));
      }
      return new SourceValue(1, block.handler);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue merge(SourceValue first, SourceValue second) {
      merged += 1 + second.insns.size();
      budget.spend(merged / 32);
      merged %= 32;
      return super.merge(first, second);
    }
  }
}
