package io.splitwarden.worker;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Sends four steps of Hadoop's that cost a tiny task most of its time to {@link QuickSteps}. Where
 * a release has no such step, nothing changes and the task is only slower.
 */
final class Shortcuts implements ClassFileTransformer {
  private static final String QUICK_STEPS = Type.getInternalName(QuickSteps.class);

  /** The method that is changed, and the call in it that goes to the quick step of that name. */
  private enum Step {
    JOB_FILE("mapred/YarnChild", "writeLocalJobFile", "writeXml"),
    PROCESS_TREE("mapred/Task", "initialize", "getResourceCalculatorProcessTree"),
    FILE_MODE("fs/RawLocalFileSystem", "setPermission", "execCommand"),
    SORT_BUFFER("mapred/MapTask$MapOutputBuffer", "init", "newSortBuffer");

    final String className;
    final String method;
    final String call;

    Step(String inHadoop, String method, String call) {
      this.className = "org/apache/hadoop/" + inHadoop;
      this.method = method;
      this.call = call;
    }
  }

  private final Step[] steps = Step.values();

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    for (Step step : steps) {
      if (step.className.equals(internalName) && loader == Shortcuts.class.getClassLoader()) {
        return Methods.rewrite(bytes, step.method, next -> new Redirect(step, next));
      }
    }
    return null;
  }

  private static final class Redirect extends MethodVisitor {
    private final Step step;

    Redirect(Step step, MethodVisitor next) {
      super(Opcodes.ASM9, next);
      this.step = step;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      if (name.equals(step.call)) {
        String withReceiver =
            opcode == Opcodes.INVOKESTATIC
                ? descriptor
                : "(L" + owner + ";" + descriptor.substring(1);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, QUICK_STEPS, name, withReceiver, false);
      } else {
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
      }
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
      if (step == Step.SORT_BUFFER && opcode == Opcodes.NEWARRAY && operand == Opcodes.T_BYTE) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, QUICK_STEPS, step.call, "(I)[B", false);
      } else {
        super.visitIntInsn(opcode, operand);
      }
    }
  }
}
