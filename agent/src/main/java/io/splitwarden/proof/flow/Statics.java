package io.splitwarden.proof.flow;

import static io.splitwarden.proof.code.Unproven.quote;

import io.splitwarden.proof.code.ClassInfo;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Method;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Call.Target;
import io.splitwarden.proof.trust.TrustList;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** Static fields, and the initializers that alone may write them. */
final class Statics {
  private final Walk walk;
  private final Classes classes;
  private final Map<String, Cell> fields = new LinkedHashMap<>();

  /** For each class whose initializer has been met, the initializers that it sets off. */
  private final Map<String, Set<String>> triggers = new HashMap<>();

  Statics(Walk walk) {
    this.walk = walk;
    this.classes = walk.classes;
  }

  /** Walks the initializers that a first use of the class, in this phase, sets off. */
  void initialize(String type, Phase user) {
    for (ClassInfo ancestor : classes.ancestry(type)) {
      Method initializer = ancestor.method("<clinit>()V");
      if (initializer == null) {
        continue;
      }
      if (triggers.putIfAbsent(ancestor.name, new HashSet<>()) == null) {
        Phase phase = new Phase(Role.INITIALIZER, ancestor.name);
        Target target = new Target(Opcodes.INVOKESTATIC, ancestor.name, "<clinit>", "()V");
        walk.worklist.schedule(() -> walk.calls.of(Step.byHadoop(phase), target, true));
      }
      if (user.role == Role.INITIALIZER && !user.className.equals(ancestor.name)) {
        addTrigger(user.className, ancestor.name);
      }
    }
  }

  /** In a cycle, what each class ends up with depends on which one a task touches first. */
  private void addTrigger(String from, String to) {
    Set<String> direct = triggers.get(from);
    if (direct == null || !direct.add(to)) {
      return;
    }
    Set<String> seen = new HashSet<>();
    Deque<String> open = new ArrayDeque<>();
    open.add(to);
    while (!open.isEmpty()) {
      String next = open.pop();
      classes.budget.spend(1);
      if (seen.add(next)) {
        open.addAll(triggers.getOrDefault(next, Collections.emptySet()));
      }
    }
    if (seen.contains(from)) {
      walk.judge.leak(
          "the static initializers of " + quote(from) + " and " + quote(to) + " need each other");
    }
  }

  void read(FieldInsnNode field, Step step, Cell into) {
    ClassInfo owner = classes.fieldOwner(field.owner, field.name);
    String type = Classes.referenceName(Type.getType(field.desc));
    if (!owner.isLibrary()) {
      initialize(owner.name, step.phase);
      cell(owner, field.name).each(into);
      return;
    }
    Integer access = owner.fieldAccess(field.name);
    boolean isTrusted = owner.isEnum() || TrustList.INSTANCE.lists(owner.name);
    if (!isTrusted || access == null || !Modifier.isFinal(access)) {
      throw new Unproven(
          step.subject() + " reads " + quote(owner.name + "." + field.name) + Judge.NOT_TRUSTED);
    }
    if (type != null) {
      into.accept(walk.heap.opaque(type, walk.heap.jvm));
    }
  }

  void write(FieldInsnNode field, Step step, Cell value) {
    ClassInfo owner = classes.fieldOwner(field.owner, field.name);
    if (step.phase.role != Role.INITIALIZER || !step.phase.className.equals(owner.name)) {
      walk.judge.leak(
          step.subject()
              + " writes the static field "
              + nameFor(step, owner.name + "." + field.name));
    }
    initialize(owner.name, step.phase);
    value.each(cell(owner, field.name));
  }

  void constantsOf(ClassInfo enumClass, Phase user, Cell into) {
    if (enumClass.isLibrary()) {
      into.accept(walk.heap.value(enumClass.name));
    }
    initialize(enumClass.name, user);
    for (FieldNode field : enumClass.fields()) {
      if ((field.access & Opcodes.ACC_ENUM) != 0) {
        cell(enumClass, field.name).each(into);
      }
    }
  }

  private Cell cell(ClassInfo owner, String name) {
    String key = owner.name + "." + name;
    Cell cell = fields.get(key);
    if (cell == null) {
      cell = walk.worklist.newCell();
      fields.put(key, cell);
      for (FieldNode field : owner.fields()) {
        if (field.name.equals(name) && field.value instanceof String) {
          cell.accept(walk.heap.string((String) field.value));
        }
      }
    }
    return cell;
  }

  /** Names an object that outlives tasks by the static field that holds it, if one does. */
  String describe(Thing thing, Step step) {
    if (thing.phase.role == Role.JVM) {
      return "the " + quote(thing.type) + " that the whole JVM shares";
    }
    for (Map.Entry<String, Cell> field : fields.entrySet()) {
      for (Thing held : field.getValue().things()) {
        if (held.contents == thing.contents) {
          return "the object in the static field " + nameFor(step, field.getKey());
        }
      }
    }
    return "an object that a static field of " + quote(thing.phase.className) + " leads to";
  }

  private static String nameFor(Step step, String field) {
    String own = step.activation == null ? "." : step.activation.method.owner.name + ".";
    return quote(field.startsWith(own) ? field.substring(own.length()) : field);
  }
}
