package io.splitwarden.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.proof.code.ClassFiles;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Part;
import io.splitwarden.proof.flow.Role;
import io.splitwarden.proof.flow.Walk;
import io.splitwarden.proof.trust.TrustList;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Walks each method of Hadoop's classes as if it were a job's. This goes beneath {@link JobProof},
 * which would turn a crash into a refusal.
 */
class HadoopClassesFuzzTest {
  private int passed;
  private int refused;

  @Test
  void walksASampleOfHadoopsClasses() throws IOException {
    List<String> classes = hadoopClasses();
    Collections.shuffle(classes, new Random(1));
    walkAll(classes.subList(0, 60));
  }

  @Tag("long")
  @Test
  void walksAllOfHadoopsClasses() throws IOException {
    walkAll(hadoopClasses());
  }

  private void walkAll(List<String> classes) throws IOException {
    for (String name : classes) {
      ClassNode target = new ClassNode();
      new ClassReader(name).accept(target, ClassReader.SKIP_CODE);
      target.methods.removeIf(method -> method.name.equals("<clinit>"));
      ClassFiles files =
          new ClassFiles(List.of(), new BytesLoader(Map.of("Caller", callerOf(target))));
      Classes shared = new Classes(files, HadoopClassesFuzzTest::isLibrary);
      for (int method = 0; method < target.methods.size(); method++) {
        walk(shared, method, name);
      }
    }
    assertThat(passed).isGreaterThan(classes.size() / 2);
    assertThat(refused).isGreaterThan(classes.size() / 2);
  }

  private void walk(Classes classes, int method, String className) {
    try {
      Walk walk = method % 2 == 0 ? Walk.ofReduce(classes) : Walk.ofMap(classes);
      Part part = walk.part(Role.MAPPER, "Caller");
      part.repeatedly(part.instantiate(), "call" + method + "()V");
      walk.finish();
      passed++;
    } catch (Unproven e) {
      refused++;
    } catch (RuntimeException | StackOverflowError e) {
      throw new AssertionError("method " + method + " of " + className, e);
    }
  }

  private static boolean isLibrary(String name) {
    return TrustList.INSTANCE.lists(name)
        || (!name.startsWith("org/apache/hadoop/") && TrustList.INSTANCE.isLibrary(name));
  }

  /** A class with a method for each of the target's, which calls it on fresh objects. */
  private static byte[] callerOf(ClassNode target) {
    ClassWriter caller = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    caller.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, "Caller", null, "java/lang/Object", null);
    finish(caller.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null));
    for (int i = 0; i < target.methods.size(); i++) {
      MethodNode method = target.methods.get(i);
      MethodVisitor code = caller.visitMethod(Opcodes.ACC_PUBLIC, "call" + i, "()V", null, null);
      boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
      if (!isStatic) {
        code.visitTypeInsn(Opcodes.NEW, target.name);
      }
      for (Type type : Type.getArgumentTypes(method.desc)) {
        switch (type.getSort()) {
          case Type.OBJECT -> code.visitTypeInsn(Opcodes.NEW, type.getInternalName());
          case Type.ARRAY -> code.visitInsn(Opcodes.ACONST_NULL);
          default -> code.visitInsn(type.getSize() == 2 ? Opcodes.LCONST_0 : Opcodes.ICONST_0);
        }
      }
      int opcode = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKESPECIAL;
      code.visitMethodInsn(opcode, target.name, method.name, method.desc, false);
      finish(code);
    }
    return caller.toByteArray();
  }

  private static void finish(MethodVisitor code) {
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(0, 0);
  }

  private static List<String> hadoopClasses() throws IOException {
    List<String> names = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (new File(entry).getName().matches("hadoop-(?!shaded).*\\.jar")) {
        try (ZipFile jar = new ZipFile(entry)) {
          jar.stream()
              .map(ZipEntry::getName)
              .filter(name -> name.endsWith(".class"))
              .forEach(name -> names.add(name.substring(0, name.length() - ".class".length())));
        }
      }
    }
    assertThat(names).hasSizeGreaterThan(5000);
    return names;
  }
}
