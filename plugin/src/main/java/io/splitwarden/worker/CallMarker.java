package io.splitwarden.worker;

import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts a call to {@link JobCalls} before each instruction of a job's class that reaches beyond the
 * task. The instruction stays, and the mark costs nothing unless it runs.
 */
final class CallMarker extends ClassVisitor {
  private static final String JOB_CALLS = Type.getInternalName(JobCalls.class);
  private static final int EXTRA_STACK = 2;

  private final String className;
  private final ClassLoader loader;
  private boolean changed;

  private CallMarker(ClassWriter writer, String className, ClassLoader loader) {
    super(Opcodes.ASM9, writer);
    this.className = className;
    this.loader = loader;
  }

  /** Empty if the class has nothing to mark. */
  static Optional<byte[]> mark(byte[] original, ClassLoader loader) {
    ClassReader reader = new ClassReader(original);
    ClassWriter writer = new ClassWriter(reader, 0);
    CallMarker marker = new CallMarker(writer, dotted(reader.getClassName()), loader);
    reader.accept(marker, 0);
    return marker.changed ? Optional.of(writer.toByteArray()) : Optional.empty();
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    return new Marks(super.visitMethod(access, name, descriptor, signature, exceptions));
  }

  private static String dotted(String internalName) {
    return internalName.replace('/', '.');
  }

  private final class Marks extends MethodVisitor {
    Marks(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String owner, String name, String descriptor, boolean isInterface) {
      boolean isStatic = opcode == Opcodes.INVOKESTATIC;
      String declarer =
          isStatic && JvmWideSetters.haveName(name)
              ? Ancestry.declarer(owner, name, descriptor, loader)
              : owner;
      switch (declarer + "." + name) {
        case "java/lang/reflect/Method.invoke":
        case "java/lang/reflect/Field.set":
        case "java/lang/reflect/Field.setBoolean":
        case "java/lang/reflect/Field.setInt":
          // Copies the member from under its two arguments.
          mark(
              "reflect",
              "(Ljava/lang/reflect/Member;)V",
              Opcodes.DUP2_X1,
              Opcodes.POP2,
              Opcodes.DUP_X2);
          break;
        case "java/lang/reflect/Field.get":
          mark("reflect", "(Ljava/lang/reflect/Member;)V", Opcodes.DUP2, Opcodes.POP);
          break;
        case "java/io/File.deleteOnExit":
          mark("deleteOnExit", "(Ljava/io/File;)V", Opcodes.DUP);
          break;
        case "org/apache/hadoop/io/WritableComparator.define":
          mark("defineComparator", "(Ljava/lang/Class;)V", Opcodes.DUP2, Opcodes.POP);
          break;
        default:
          markCall(declarer, name, descriptor, isStatic);
      }
      super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    /** A method reference counts as a call where it is made. */
    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      for (Object argument : arguments) {
        if (argument instanceof Handle) {
          Handle target = (Handle) argument;
          boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
          markCall(target.getOwner(), target.getName(), target.getDesc(), isStatic);
        }
      }
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
      if (opcode == Opcodes.PUTSTATIC
          && isOthers(owner)
          && SharedPackages.outliveTasks(dotted(owner))) {
        markUnclean("writes " + dotted(owner) + "." + name);
      }
      super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      super.visitMaxs(maxStack + EXTRA_STACK, maxLocals);
    }

    private void markCall(String owner, String name, String descriptor, boolean isStatic) {
      if (startsProcess(owner, name)) {
        mark("startProcess", "()V");
      } else if (readsJvmIdentity(owner, name)) {
        markUnclean("reads the JVM's identity, which must differ between tasks");
      } else if (isOthers(owner)
          && JvmWideSetters.include(dotted(owner), name, descriptor, isStatic)) {
        markUnclean("calls " + dotted(owner) + "." + name);
      }
    }

    private boolean isOthers(String owner) {
      return !dotted(owner).equals(className);
    }

    /** On stock Hadoop it is unique to a task, so a job may name files or records by it. */
    private boolean readsJvmIdentity(String owner, String name) {
      return (owner.equals("java/lang/ProcessHandle") && name.equals("current"))
          || (owner.equals("java/lang/management/RuntimeMXBean")
              && (name.equals("getName") || name.equals("getPid") || name.equals("getStartTime")));
    }

    private boolean startsProcess(String owner, String name) {
      return owner.equals("java/lang/ProcessBuilder")
          || (owner.equals("java/lang/Runtime") && name.equals("exec"))
          || owner.startsWith("org/apache/hadoop/util/Shell");
    }

    private void markUnclean(String deed) {
      super.visitLdcInsn(className + " " + deed);
      mark("unclean", "(Ljava/lang/String;)V");
    }

    private void mark(String method, String descriptor, int... stackMoves) {
      for (int move : stackMoves) {
        super.visitInsn(move);
      }
      super.visitMethodInsn(Opcodes.INVOKESTATIC, JOB_CALLS, method, descriptor, false);
      changed = true;
    }
  }
}
