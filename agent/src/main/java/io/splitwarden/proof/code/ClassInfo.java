package io.splitwarden.proof.code;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** A class of the job, whose code is read, or of the library, of which only the outline is. */
public final class ClassInfo {
  public final String name;
  final @Nullable String superName;
  final List<String> interfaces = new ArrayList<>();
  private final int access;
  private final @Nullable Class<?> library;
  private final Map<String, Method> methods = new LinkedHashMap<>();
  private final List<FieldNode> fields = new ArrayList<>();
  private @Nullable Set<String> overridable;

  ClassInfo(ClassNode node) {
    name = node.name;
    superName = node.superName;
    interfaces.addAll(node.interfaces);
    access = node.access;
    library = null;
    fields.addAll(node.fields);
    for (MethodNode method : node.methods) {
      methods.put(method.name + method.desc, new Method(this, method));
    }
  }

  ClassInfo(Class<?> type) {
    name = Type.getInternalName(type);
    superName = type.getSuperclass() == null ? null : Type.getInternalName(type.getSuperclass());
    for (Class<?> implemented : type.getInterfaces()) {
      interfaces.add(Type.getInternalName(implemented));
    }
    access = type.getModifiers();
    library = type;
  }

  public boolean isLibrary() {
    return library != null;
  }

  public boolean isInterface() {
    return Modifier.isInterface(access);
  }

  public boolean isConcrete() {
    return !Modifier.isAbstract(access) && !isInterface();
  }

  public boolean isFinal() {
    return Modifier.isFinal(access);
  }

  public boolean isEnum() {
    return "java/lang/Enum".equals(superName);
  }

  /** A job class's own method, by name and descriptor. */
  public @Nullable Method method(String signature) {
    return methods.get(signature);
  }

  public Collection<Method> methods() {
    return methods.values();
  }

  /** A job class's own fields. */
  public List<FieldNode> fields() {
    return fields;
  }

  /** Whether this is a library class that declares an instance method with the signature. */
  boolean offers(String signature) {
    return overridable().contains(signature);
  }

  /** Like {@link #offers}, but by the name alone. */
  public boolean offersName(String signature) {
    return overridable().contains(signature.substring(0, signature.indexOf('(')));
  }

  private Set<String> overridable() {
    if (library == null) {
      return Collections.emptySet();
    }
    if (overridable == null) {
      overridable = new HashSet<>();
      for (java.lang.reflect.Method method : library.getDeclaredMethods()) {
        if ((method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0) {
          overridable.add(method.getName() + Type.getMethodDescriptor(method));
          overridable.add(method.getName());
        }
      }
    }
    return overridable;
  }

  /** The modifiers of the class's own field, or null if it has none of that name. */
  public @Nullable Integer fieldAccess(String field) {
    if (library != null) {
      for (Field declared : library.getDeclaredFields()) {
        if (declared.getName().equals(field)) {
          return declared.getModifiers();
        }
      }
    }
    for (FieldNode declared : fields) {
      if (declared.name.equals(field)) {
        return declared.access;
      }
    }
    return null;
  }
}
