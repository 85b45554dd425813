package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Body;
import io.splitwarden.proof.code.Budget;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Follows one file along every path through the life of the part that opens it. The end of its JVM
 * closes what a stock task leaves open, but a merged map would gather a descriptor for each member.
 * An exception that nothing catches ends the task, and so leaks nothing.
 */
final class OpenFile {
  private final Cell file;
  private final Budget budget;
  private final Map<Activation, Exit> enteredOpen = new HashMap<>();
  private final Map<Activation, Exit> enteredClosed = new HashMap<>();
  private boolean reopened;

  private OpenFile(Cell file, Budget budget) {
    this.file = file;
    this.budget = budget;
  }

  /** Whether the file may be open when its part ends, or be opened again before it is closed. */
  static boolean mayLeak(Thing thing, Budget budget) {
    OpenFile file = new OpenFile(thing.contents, budget);
    boolean open = false;
    for (Step entry : thing.phase.life) {
      if (entry.repeats) {
        open |= file.after(entry, open).openOnReturn;
        open |= file.after(entry, open).openOnReturn;
      } else {
        open = file.after(entry, open).openOnReturn;
      }
    }
    return open || file.reopened;
  }

  private Exit after(Step step, boolean open) {
    if (step.closes.contains(file)) {
      return new Exit(false, false);
    }
    if (step.opens.contains(file)) {
      reopened |= open;
      return new Exit(true, false);
    }
    boolean callsBack = step.sureCallee == null;
    Exit exit = new Exit(open, open && callsBack && mayThrow(step));
    for (Activation callee : step.callees) {
      Exit inner = after(callee, open);
      exit.openOnThrow |= inner.openOnThrow;
      if (!open && inner.openOnReturn) {
        exit.openOnReturn = true;
        // The library may call it again, which would open the file a second time.
        exit.openOnThrow |= callsBack && after(callee, true).openOnThrow;
      } else if (open && !inner.openOnReturn && (!callsBack || !step.closes.isEmpty())) {
        // Of several receivers, the one that holds the file is the one that closes it.
        exit.openOnReturn = false;
      }
    }
    return exit;
  }

  /** The constructors that wrap a new stream run before any {@code try} can guard it. */
  private static boolean mayThrow(Step step) {
    AbstractInsnNode instruction = step.instruction();
    return instruction instanceof MethodInsnNode
        && !((MethodInsnNode) instruction).name.equals("<init>");
  }

  private Exit after(Activation activation, boolean open) {
    Map<Activation, Exit> known = open ? enteredOpen : enteredClosed;
    Exit exit = known.get(activation);
    if (exit == null) {
      Exit ifRecursive = new Exit(open, open);
      known.put(activation, ifRecursive);
      exit = new Paths(activation).follow(open);
      known.put(activation, exit);
    }
    return exit;
  }

  /** Whether the instruction tests the file, or something around it, for null. */
  private boolean isNullTest(Activation activation, AbstractInsnNode test) {
    if (test.getOpcode() != Opcodes.IFNULL && test.getOpcode() != Opcodes.IFNONNULL) {
      return false;
    }
    Set<Cell> seen = new HashSet<>();
    Deque<Cell> cells = new ArrayDeque<>();
    for (AbstractInsnNode source : activation.body.sources(test, 0)) {
      cells.add(activation.valueOf(source));
    }
    while (!cells.isEmpty() && !seen.contains(file)) {
      for (Thing thing : cells.remove().things()) {
        budget.spend(1);
        if (seen.add(thing.contents)) {
          cells.add(thing.contents);
          cells.addAll(thing.fields.values());
        }
      }
    }
    return seen.contains(file);
  }

  /** The paths through one activation. */
  private final class Paths {
    private final Activation activation;
    private final Body body;
    private final BitSet reached = new BitSet();
    private final BitSet reachedOpen = new BitSet();
    private final Deque<Integer> pending = new ArrayDeque<>();
    private final Exit exit = new Exit(false, false);

    Paths(Activation activation) {
      this.activation = activation;
      this.body = activation.body;
    }

    Exit follow(boolean open) {
      reach(0, open);
      while (!pending.isEmpty()) {
        budget.spend(1);
        leave(pending.remove());
      }
      return exit;
    }

    private void reach(int index, boolean open) {
      if (!reached.get(index) || (open && !reachedOpen.get(index))) {
        reached.set(index);
        reachedOpen.set(index, open);
        pending.add(index);
      }
    }

    private void leave(int index) {
      AbstractInsnNode instruction = Objects.requireNonNull(body.instruction(index));
      int opcode = instruction.getOpcode();
      boolean open = reachedOpen.get(index);
      Step step = activation.steps.get(index);
      Exit done =
          step == null ? new Exit(open, open && opcode == Opcodes.ATHROW) : after(step, open);
      exit.openOnReturn |= open && body.returnsAt(index);
      raise(index, done.openOnThrow);
      boolean testsFile = open && isNullTest(activation, instruction);
      for (int next : body.successors(index)) {
        boolean isNull = testsFile && (next == index + 1) == (opcode == Opcodes.IFNONNULL);
        reach(next, done.openOnReturn && !isNull);
      }
    }

    private void raise(int index, boolean open) {
      for (int handler : body.handlers(index)) {
        reach(handler, open);
        if (body.catchesAll(handler)) {
          return;
        }
      }
      exit.openOnThrow |= open;
    }
  }

  /** Whether the file may be open when a step or a method ends, in either way. */
  private static final class Exit {
    boolean openOnReturn;
    boolean openOnThrow;

    Exit(boolean openOnReturn, boolean openOnThrow) {
      this.openOnReturn = openOnReturn;
      this.openOnThrow = openOnThrow;
    }
  }
}
