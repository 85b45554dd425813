package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Call.Target;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The uses that javac makes of invokedynamic: lambdas, concatenation, records and switches. */
final class DynamicCalls {
  private DynamicCalls() {}

  static void link(
      Walk walk, InvokeDynamicInsnNode site, Step step, List<Cell> operands, Cell result) {
    switch (site.bsm.getOwner()) {
      case "java/lang/invoke/LambdaMetafactory":
        result.accept(walk.lambdas.create(site, step, operands));
        break;
      case "java/lang/invoke/StringConcatFactory":
        Cell parts = objectMethodsOn(walk, site, step);
        for (Cell operand : operands) {
          operand.each(parts);
        }
        String recipe = site.bsmArgs.length == 0 ? "" : (String) site.bsmArgs[0];
        result.accept(walk.heap.stringStartingWith(constantStart(recipe)));
        break;
      case "java/lang/runtime/ObjectMethods":
        Cell components = objectMethodsOn(walk, site, step);
        for (Cell operand : operands) {
          operand.each(record -> readComponents(walk, site, record, step, components));
        }
        result.accept(walk.heap.value(Heap.STRING));
        break;
      case "java/lang/runtime/SwitchBootstraps":
        break;
      default:
        throw new Unproven(
            step.subject()
                + " makes a dynamic call through "
                + Unproven.quote(site.bsm.getOwner())
                + Judge.NOT_TRUSTED);
    }
  }

  /** The argument of a call that stands for the JDK's toString, equals or hashCode of operands. */
  private static Cell objectMethodsOn(Walk walk, InvokeDynamicInsnNode site, Step step) {
    String name = site.name.equals("hashCode") ? site.name : "toString";
    Target standIn =
        new Target(Opcodes.INVOKESTATIC, "java/util/Objects", name, "(Ljava/lang/Object;)V");
    return walk.calls.of(step, standIn, false).arguments.get(0);
  }

  /** A recipe marks operands with the character 1, and further constants with 2. */
  private static String constantStart(String recipe) {
    int end = 0;
    while (end < recipe.length() && recipe.charAt(end) > 2) {
      end++;
    }
    return recipe.substring(0, end);
  }

  private static void readComponents(
      Walk walk, InvokeDynamicInsnNode site, Thing record, Step step, Cell into) {
    if (record.type.equals(Classes.referenceName((Type) site.bsmArgs[0]))) {
      for (int i = 2; i < site.bsmArgs.length; i++) {
        Handle getter = (Handle) site.bsmArgs[i];
        Cell field = walk.heap.field(record, getter.getOwner() + "." + getter.getName());
        step.reads.add(field);
        field.each(into);
      }
    }
  }
}
