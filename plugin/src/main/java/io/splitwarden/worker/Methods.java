package io.splitwarden.worker;

import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Changes the methods of one name in a class file, and copies the rest. */
final class Methods {
  private Methods() {}

  static byte[] rewrite(byte[] original, String method, UnaryOperator<MethodVisitor> change) {
    ClassReader reader = new ClassReader(original);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
            return name.equals(method) ? change.apply(next) : next;
          }
        },
        0);
    return writer.toByteArray();
  }
}
