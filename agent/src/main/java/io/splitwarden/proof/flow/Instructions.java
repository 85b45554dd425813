package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Unproven.quote;

import io.splitwarden.proof.code.Body;
import io.splitwarden.proof.code.ClassInfo;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.StringStarts;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Call.Target;
import io.splitwarden.proof.flow.Thing.Kind;
import io.splitwarden.proof.trust.TrustList;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Turns the instructions of one activation into flows between cells. */
final class Instructions implements Runnable {
  /** The descriptors of NEWARRAY's element types, from T_BOOLEAN on. */
  private static final String PRIMITIVES = "ZCFDBSIJ";

  private final Walk walk;
  private final Activation activation;
  private final Body body;

  Instructions(Walk walk, Activation activation) {
    this.walk = walk;
    this.activation = activation;
    this.body = activation.body;
  }

  @Override
  public void run() {
    walk.classes.budget.spend(body.size());
    for (int index = 0; index < body.size(); index++) {
      AbstractInsnNode instruction = body.instruction(index);
      if (instruction != null) {
        translate(instruction, index);
      }
      if (instruction != null && body.isHandler(instruction)) {
        Cell caught = activation.valueOf(instruction);
        caught.accept(walk.heap.opaque("java/lang/Throwable", activation.phase));
        walk.thrownIn(activation.phase).each(caught);
      }
    }
  }

  private void translate(AbstractInsnNode instruction, int index) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof MethodInsnNode) {
      invoke((MethodInsnNode) instruction, activation.stepAt(index));
    } else if (instruction instanceof FieldInsnNode) {
      access((FieldInsnNode) instruction, activation.stepAt(index));
    } else if (instruction instanceof TypeInsnNode) {
      useType((TypeInsnNode) instruction, activation.stepAt(index));
    } else if (instruction instanceof InvokeDynamicInsnNode) {
      InvokeDynamicInsnNode site = (InvokeDynamicInsnNode) instruction;
      List<Cell> operands = operands(site, Type.getArgumentTypes(site.desc).length);
      DynamicCalls.link(walk, site, activation.stepAt(index), operands, activation.valueOf(site));
    } else if (instruction instanceof LdcInsnNode) {
      loadConstant((LdcInsnNode) instruction, index);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      loadElement(instruction, activation.stepAt(index));
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      storeElement(instruction, activation.stepAt(index));
    } else if (opcode == Opcodes.NEWARRAY) {
      char element = PRIMITIVES.charAt(((IntInsnNode) instruction).operand - Opcodes.T_BOOLEAN);
      makeArray(instruction, Kind.EXACT, "[" + element, activation.stepAt(index));
    } else if (opcode == Opcodes.MULTIANEWARRAY) {
      String type = ((MultiANewArrayInsnNode) instruction).desc;
      makeArray(instruction, Kind.OPAQUE, type, activation.stepAt(index));
    } else if (opcode == Opcodes.ARETURN) {
      operand(instruction, 0).each(activation.result);
    } else if (opcode == Opcodes.ATHROW) {
      operand(instruction, 0).each(walk.thrownIn(activation.phase));
    }
  }

  private void makeArray(AbstractInsnNode instruction, Kind kind, String type, Step step) {
    boolean isEmpty = kind == Kind.EXACT && body.takesZero(instruction);
    activation
        .valueOf(instruction)
        .accept(isEmpty ? walk.heap.emptyArray(type) : walk.heap.make(kind, type, step));
  }

  private void useType(TypeInsnNode instruction, Step step) {
    String type = instruction.desc;
    if (instruction.getOpcode() == Opcodes.NEW) {
      activation.valueOf(instruction).accept(walk.construct(type, step));
    } else if (instruction.getOpcode() == Opcodes.ANEWARRAY) {
      makeArray(instruction, Kind.EXACT, "[" + Type.getObjectType(type).getDescriptor(), step);
    } else if (isHadoopInternal(type)) {
      throw new Unproven(step.subject() + " tests for Hadoop's own " + quote(type));
    } else {
      // A test for a job class reveals it as surely as a cast does.
      walk.casts.filter(operand(instruction, 0), type, activation.valueOf(instruction));
    }
  }

  /** A member's context and reporter are not of the classes that a stock task's are. */
  private static boolean isHadoopInternal(String type) {
    return (type.startsWith("org/apache/hadoop/mapred")
            && TrustList.INSTANCE.isLibrary(type)
            && !TrustList.INSTANCE.lists(type))
        || type.startsWith("org/apache/hadoop/mapreduce/lib/map/Wrapped");
  }

  private void loadConstant(LdcInsnNode instruction, int index) {
    Object constant = instruction.cst;
    if (constant instanceof String) {
      activation.valueOf(instruction).accept(walk.heap.string((String) constant));
    } else if (constant instanceof Type && ((Type) constant).getSort() != Type.METHOD) {
      String type = ((Type) constant).getInternalName();
      activation.valueOf(instruction).accept(walk.heap.classConstant(type));
    } else if (!(constant instanceof Number)) {
      throw new Unproven(
          activation.stepAt(index).subject() + " loads a dynamic constant" + Judge.NOT_TRUSTED);
    }
  }

  private void loadElement(AbstractInsnNode instruction, Step step) {
    Cell element = activation.valueOf(instruction);
    Cell arrays = operand(instruction, 1);
    withBacking(arrays).each(storage -> step.reads.add(storage.contents));
    arrays.each(
        array -> {
          String type = Classes.isArray(array.type) ? Classes.component(array.type) : null;
          walk.casts.filter(array.contents, type, element);
          if (type != null && array.kind == Kind.OPAQUE) {
            walk.casts.passPart(array, type, element);
          }
        });
  }

  private void storeElement(AbstractInsnNode instruction, Step step) {
    Cell value = operand(instruction, 0);
    withBacking(operand(instruction, 2))
        .each(
            array -> {
              if (array.kind != Kind.VALUE && walk.heap.hasLibraryState(array)) {
                walk.judge.change(step, array, array.contents, "an array");
                value.each(array.contents);
              }
            });
  }

  /** The arrays, and the library objects whose storage they may be. */
  private Cell withBacking(Cell arrays) {
    Cell all = walk.worklist.newCell();
    arrays.each(all);
    all.each(thing -> thing.backing.each(all));
    return all;
  }

  private void access(FieldInsnNode field, Step step) {
    if (field.getOpcode() == Opcodes.GETSTATIC) {
      walk.statics.read(field, step, activation.valueOf(field));
      return;
    }
    if (field.getOpcode() == Opcodes.PUTSTATIC) {
      walk.statics.write(field, step, operand(field, 0));
      return;
    }
    ClassInfo owner = walk.classes.fieldOwner(field.owner, field.name);
    String name = owner.name + "." + field.name;
    if (owner.isLibrary()) {
      throw new Unproven(step.subject() + " uses the field " + quote(name) + Judge.NOT_TRUSTED);
    }
    boolean isWrite = field.getOpcode() == Opcodes.PUTFIELD;
    Cell value = isWrite ? operand(field, 0) : activation.valueOf(field);
    operand(field, isWrite ? 1 : 0)
        .each(
            thing -> {
              if (thing.kind == Kind.RECORD) {
                throw Records.unknownClass(step);
              }
              Cell place = walk.heap.field(thing, name);
              if (isWrite) {
                step.outcomes++;
                step.overwrites(thing, place);
                walk.judge.change(step, thing, place, "the field `" + field.name + "`");
                value.each(place);
              } else {
                step.reads.add(place);
                place.each(value);
              }
            });
  }

  private void invoke(MethodInsnNode method, Step step) {
    Target target = new Target(method.getOpcode(), method.owner, method.name, method.desc);
    Call call = walk.calls.of(step, target, true);
    int count = call.arguments.size();
    for (int i = 0; i < count; i++) {
      if (call.parameterTypes[i].getSort() >= Type.ARRAY) {
        operand(method, count - 1 - i).each(call.arguments.get(i));
      }
    }
    if (!call.isStatic()) {
      operand(method, count).each(call.receiver);
    }
    String start = StringStarts.of(method, body);
    if (start == null) {
      call.result.each(activation.valueOf(method));
    } else {
      activation.valueOf(method).accept(walk.heap.stringStartingWith(start));
    }
  }

  private List<Cell> operands(AbstractInsnNode user, int count) {
    List<Cell> operands = new ArrayList<>();
    for (int depth = count - 1; depth >= 0; depth--) {
      operands.add(operand(user, depth));
    }
    return operands;
  }

  private Cell operand(AbstractInsnNode user, int depth) {
    List<AbstractInsnNode> sources = body.sources(user, depth);
    if (sources.size() == 1) {
      return activation.valueOf(sources.get(0));
    }
    Cell any = walk.worklist.newCell();
    for (AbstractInsnNode source : sources) {
      activation.valueOf(source).each(any);
    }
    walk.classes.budget.spend(sources.size());
    return any;
  }
}
