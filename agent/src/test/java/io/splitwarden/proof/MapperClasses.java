package io.splitwarden.proof;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.apache.hadoop.mapred.JobConf;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Class files of mappers, for tests that need them as bytes. */
final class MapperClasses {
  static final String TOKENIZER = "org/apache/hadoop/examples/WordCount$TokenizerMapper";
  static final String MAPPER = "org/apache/hadoop/mapreduce/Mapper";

  private MapperClasses() {}

  static JobConf jobWithMapper(String name) {
    JobConf job = Roles.blankJob(false);
    job.set("mapreduce.job.map.class", name);
    return job;
  }

  /** A mapper whose constructor calls its static method {@code work}, which has the given code. */
  static byte[] mapper(String name, Consumer<MethodVisitor> work) {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, MAPPER, null);
    method(type, Opcodes.ACC_PUBLIC, "<init>", code -> call(code, name));
    method(type, Opcodes.ACC_STATIC, "work", work);
    return type.toByteArray();
  }

  private static void method(
      ClassWriter type, int access, String name, Consumer<MethodVisitor> body) {
    MethodVisitor code = type.visitMethod(access, name, "()V", null, null);
    body.accept(code);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  static void call(MethodVisitor code, String owner) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, "work", "()V", false);
  }

  static byte[] bytesOf(String className) throws IOException {
    try (InputStream in = MapperClasses.class.getResourceAsStream("/" + className + ".class")) {
      return in.readAllBytes();
    }
  }
}
