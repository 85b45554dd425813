package io.splitwarden.proof.code;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * The classes that a proof has met, and the JVM's rules for linking them. A type is an internal
 * name, or a descriptor if it is an array.
 */
public final class Classes {
  public static final String OBJECT = "java/lang/Object";

  public final Budget budget = new Budget();
  private final ClassFiles files;
  private final Predicate<String> isLibrary;
  private final Map<String, ClassInfo> known = new HashMap<>();
  private final Map<String, List<ClassInfo>> ancestries = new HashMap<>();

  public Classes(ClassFiles files, Predicate<String> isLibrary) {
    this.files = files;
    this.isLibrary = isLibrary;
  }

  public static boolean isArray(String type) {
    return type.startsWith("[");
  }

  /** The type of an array's elements, or null if they are primitive. */
  public static @Nullable String component(String array) {
    return referenceName(Type.getType(array.substring(1)));
  }

  public static @Nullable String referenceName(Type type) {
    return type.getSort() >= Type.ARRAY ? type.getInternalName() : null;
  }

  public ClassInfo get(String type) {
    String name = isArray(type) ? OBJECT : type;
    ClassInfo info = known.get(name);
    if (info == null) {
      info = isLibrary.test(name) ? outline(name) : parse(name);
      known.put(name, info);
    }
    return info;
  }

  private ClassInfo outline(String name) {
    try {
      return new ClassInfo(Class.forName(name.replace('/', '.'), false, files.client()));
    } catch (ClassNotFoundException | LinkageError e) {
      throw ClassFiles.missing(name);
    }
  }

  private ClassInfo parse(String name) {
    try {
      byte[] bytes = files.read(name);
      budget.spendOnClass(bytes.length);
      ClassNode node = new ClassNode();
      new BoundedReader(bytes).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      if (!name.equals(node.name)) {
        throw new IOException("it holds another class");
      }
      return new ClassInfo(node);
    } catch (Unproven e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new Unproven("the class file of " + Unproven.quote(name) + " cannot be read: " + e);
    }
  }

  /** The class, its superclasses from the nearest, then all their interfaces. */
  public List<ClassInfo> ancestry(String type) {
    List<ClassInfo> ancestry = ancestries.get(type);
    if (ancestry == null) {
      ancestry = new ArrayList<>();
      for (String name = type; name != null; name = get(name).superName) {
        if (ancestry.contains(get(name))) {
          throw new Unproven(Unproven.quote(name) + " is its own superclass");
        }
        ancestry.add(get(name));
      }
      Set<ClassInfo> seen = new LinkedHashSet<>(ancestry);
      for (int i = 0; i < ancestry.size(); i++) {
        for (String name : ancestry.get(i).interfaces) {
          if (seen.add(get(name))) {
            ancestry.add(get(name));
          }
        }
      }
      if (seen.add(get(OBJECT))) {
        ancestry.add(get(OBJECT));
      }
      budget.spend(ancestry.size());
      ancestries.put(type, ancestry);
    }
    return ancestry;
  }

  public boolean isSubtype(String type, String of) {
    if (type.equals(of) || of.equals(OBJECT)) {
      return true;
    }
    if (isArray(type) && isArray(of)) {
      String element = component(type);
      String ofElement = component(of);
      return element != null && ofElement != null && isSubtype(element, ofElement);
    }
    if (isArray(type)) {
      return of.equals("java/lang/Cloneable") || of.equals("java/io/Serializable");
    }
    for (ClassInfo ancestor : ancestry(type)) {
      if (ancestor.name.equals(of)) {
        return true;
      }
    }
    return false;
  }

  /** The names of all classes that the job ships, or null if they cannot be listed. */
  public @Nullable Set<String> shipped() {
    return files.shippedClasses();
  }

  /** Whether it is a job class of the type that reflection can make. */
  public boolean isInstantiable(String name, String type) {
    return !isLibrary.test(name)
        && get(name).isConcrete()
        && get(name).method("<init>()V") != null
        && isSubtype(name, type);
  }

  /** The class itself if it is the library's, else its nearest superclass that is. */
  public ClassInfo libraryBase(String type) {
    for (ClassInfo ancestor : ancestry(type)) {
      if (ancestor.isLibrary()) {
        return ancestor;
      }
    }
    return get(OBJECT);
  }

  public ClassInfo fieldOwner(String type, String field) {
    for (ClassInfo ancestor : ancestry(type)) {
      if (ancestor.fieldAccess(field) != null) {
        return ancestor;
      }
    }
    throw new Unproven(Unproven.quote(type) + " has no field `" + field + "`");
  }

  /** The nearest declaration in a job class or superclass, whatever its modifiers. */
  public @Nullable Method declared(String type, String signature) {
    for (ClassInfo ancestor : ancestry(type)) {
      if (ancestor.isLibrary()) {
        break;
      }
      if (ancestor.method(signature) != null) {
        return ancestor.method(signature);
      }
    }
    return null;
  }

  /**
   * The job's methods that a virtual call on an object of this class may run. That is one method
   * but for default and package-private methods, where every candidate is given.
   */
  public List<Method> implementations(String type, String signature) {
    List<Method> found = new ArrayList<>(1);
    boolean inClass = false;
    boolean aboveLibrary = false;
    for (ClassInfo ancestor : ancestry(type)) {
      // A library class may override what it inherits from a class whose code is read.
      aboveLibrary |= ancestor.isLibrary();
      Method method = aboveLibrary && !ancestor.isInterface() ? null : ancestor.method(signature);
      if (method == null || method.isStatic() || method.isPrivate() || method.isAbstract()) {
        continue;
      }
      if (!inClass || (method.isPackagePrivate() && !samePackage(method, found.get(0)))) {
        found.add(method);
        inClass |= !ancestor.isInterface();
      }
    }
    return found;
  }

  private static boolean samePackage(Method a, Method b) {
    int end = a.owner.name.lastIndexOf('/');
    return end == b.owner.name.lastIndexOf('/')
        && a.owner.name.regionMatches(0, b.owner.name, 0, end + 1);
  }

  /** Whether a library ancestor whose name starts so declares the method. */
  public boolean inheritsFromLibrary(String type, String signature, String prefix) {
    for (ClassInfo ancestor : ancestry(type)) {
      if (ancestor.name.startsWith(prefix) && ancestor.offers(signature)) {
        return true;
      }
    }
    return false;
  }

  /** ASM allocates whatever length a damaged attribute claims before it looks for the bytes. */
  private static final class BoundedReader extends ClassReader {
    private final int size;

    BoundedReader(byte[] bytes) {
      super(bytes);
      size = bytes.length;
    }

    @Override
    public byte[] readBytes(int offset, int length) {
      if (length > size) {
        throw new IllegalArgumentException("an attribute is longer than the file");
      }
      return super.readBytes(offset, length);
    }
  }
}
