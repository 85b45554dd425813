package io.splitwarden.worker;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes a child process inherit what {@code System.getenv} shows, not what the JVM started with.
 * The JDK does so once a builder has been asked for its environment, so each start asks first.
 */
final class ChildEnvironment implements ClassFileTransformer {
  private static final String BUILDER = "java/lang/ProcessBuilder";

  private boolean applied;

  private ChildEnvironment() {}

  /** False if it is too late. */
  static boolean install(Instrumentation instrumentation) throws ClassNotFoundException {
    ChildEnvironment transformer = new ChildEnvironment();
    instrumentation.addTransformer(transformer);
    Members.type("java.lang.ProcessBuilder");
    instrumentation.removeTransformer(transformer);
    return transformer.applied;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (!BUILDER.equals(internalName)) {
      return null;
    }
    byte[] changed = Methods.rewrite(bytes, "start", AskFirst::new);
    applied = true;
    return changed;
  }

  private static final class AskFirst extends MethodVisitor {
    AskFirst(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      visitVarInsn(Opcodes.ALOAD, 0);
      visitMethodInsn(Opcodes.INVOKEVIRTUAL, BUILDER, "environment", "()Ljava/util/Map;", false);
      visitInsn(Opcodes.POP);
    }
  }
}
