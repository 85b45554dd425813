package io.splitwarden.worker;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Follows a static call up a job's class hierarchy, from class files, so that it loads nothing. */
final class Ancestry {
  private Ancestry() {}

  /**
   * A call to an inherited static method names the subclass. Returns the first class from there up
   * that declares the method or is shared, as an internal name.
   */
  static String declarer(String owner, String method, String descriptor, ClassLoader loader) {
    if (SharedPackages.outliveTasks(owner.replace('/', '.'))) {
      return owner;
    }
    ClassNode type = new ClassNode();
    try (InputStream in = loader.getResourceAsStream(ClassFile.resourceName(owner))) {
      if (in == null) {
        return owner;
      }
      new ClassReader(in).accept(type, ClassReader.SKIP_CODE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    boolean declares =
        type.methods.stream()
            .anyMatch(each -> each.name.equals(method) && each.desc.equals(descriptor));
    return declares ? owner : declarer(type.superName, method, descriptor, loader);
  }
}
