package io.splitwarden.worker;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives one task its own copy of every class but the JDK's, Hadoop's and the logging system's. It
 * is a URLClassLoader because code written for Java 8 casts its loader to one.
 */
final class TaskClassLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final ClassPath classPath;
  private final Set<String> describedPackages = ConcurrentHashMap.newKeySet();

  TaskClassLoader(ClassPath classPath) {
    super(new URL[0], classPath.system());
    this.classPath = classPath;
  }

  /** Whether the class ends with a task: its loader is a task's or descends from one. */
  static boolean owns(Class<?> type) {
    for (ClassLoader at = type.getClassLoader(); at != null; at = at.getParent()) {
      if (at instanceof TaskClassLoader) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      try {
        Optional<ClassFile> file = classPath.isolated(name);
        if (file.isPresent()) {
          return define(name, file.get());
        }
        return classPath.lacks(name) ? loadFromElsewhere(name) : super.loadClass(name, resolve);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    return classPath.find(name).orElseGet(() -> findResource(name));
  }

  @Override
  public URL[] getURLs() {
    ClassLoader system = classPath.system();
    return system instanceof URLClassLoader ? ((URLClassLoader) system).getURLs() : super.getURLs();
  }

  /** Spares the system loader a search in vain; each task looks for many resource bundles. */
  private Class<?> loadFromElsewhere(String name) throws ClassNotFoundException {
    try {
      return classPath.system().getParent().loadClass(name);
    } catch (ClassNotFoundException notInTheJdk) {
      return findClass(name);
    }
  }

  private Class<?> define(String name, ClassFile file) {
    int lastDot = name.lastIndexOf('.');
    if (lastDot > 0 && file.manifest != null) {
      describePackage(name.substring(0, lastDot), file);
    }
    CodeSource source = new CodeSource(file.source, (CodeSigner[]) null);
    return defineClass(name, file.bytes, 0, file.bytes.length, source);
  }

  /** Libraries read their own version from their package. */
  private void describePackage(String name, ClassFile file) {
    if (describedPackages.add(name)) {
      try {
        definePackage(name, file.manifest, file.source);
      } catch (IllegalArgumentException alreadyDefined) {
        // On Java 8 the parent's package of that name counts, and serves as well.
      }
    }
  }
}
