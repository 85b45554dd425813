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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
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
  /**
   * Only the sample is followed into these. Their initializers would be walked anew, to the same
   * refusal, for each of thousands of Hadoop's methods.
   */
  private static final List<String> VAST_LIBRARIES =
      List.of(
          "thirdparty/protobuf/",
          "google/protobuf/",
          "common/cache/",
          "jackson/",
          "apache/avro/",
          "commons/text/");

  private final Map<String, byte[]> callers = new HashMap<>();
  private final ClassFiles files = new ClassFiles(List.of(), new BytesLoader(callers));
  private int passed;
  private int refused;

  @Test
  void walksASampleOfHadoopsClasses() throws IOException {
    List<String> classes = hadoopClasses();
    Collections.shuffle(classes, new Random(1));
    walkAll(classes.subList(0, 60), List.of());
  }

  @Tag("long")
  @Test
  void walksAllOfHadoopsClasses() throws IOException {
    walkAll(hadoopClasses(), VAST_LIBRARIES);
  }

  private void walkAll(List<String> classes, List<String> unread) throws IOException {
    Predicate<String> isLibrary = name -> isLibrary(name, unread);
    Classes parsed = new Classes(files, isLibrary);
    for (String name : classes) {
      ClassNode target = new ClassNode();
      new ClassReader(name).accept(target, ClassReader.SKIP_CODE);
      target.methods.removeIf(method -> method.name.equals("<clinit>"));
      String caller = name + "$Caller";
      callers.put(caller, callerOf(target, caller));
      for (int method = 0; method < target.methods.size(); method++) {
        // What is parsed is kept until its budget is spent; then the method gets a whole one.
        if (!walk(parsed, caller, method)) {
          parsed = new Classes(files, isLibrary);
          walk(parsed, caller, method);
        }
      }
      callers.clear();
    }
    assertThat(passed).isGreaterThan(classes.size() / 2);
    assertThat(refused).isGreaterThan(classes.size() / 2);
  }

  /** Returns false if the budget ran out. */
  private boolean walk(Classes parsed, String caller, int method) {
    try {
      Walk walk = method % 2 == 0 ? Walk.ofReduce(parsed) : Walk.ofMap(parsed);
      Part part = walk.part(Role.MAPPER, caller);
      part.repeatedly(part.instantiate(), "call" + method + "()V");
      walk.finish();
      passed++;
      return true;
    } catch (Unproven e) {
      refused++;
      return !String.valueOf(e.getMessage()).contains("more than the proof's");
    } catch (RuntimeException | StackOverflowError e) {
      throw new AssertionError("method " + method + " of " + caller, e);
    }
  }

  private static boolean isLibrary(String name, List<String> unread) {
    return TrustList.INSTANCE.lists(name)
        || (!name.startsWith("org/apache/hadoop/") && TrustList.INSTANCE.isLibrary(name))
        || unread.stream().anyMatch(name::contains);
  }

  /** A class with a method for each of the target's, which calls it on fresh objects. */
  private static byte[] callerOf(ClassNode target, String name) {
    ClassWriter caller = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    caller.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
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
