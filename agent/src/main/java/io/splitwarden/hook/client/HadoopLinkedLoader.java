package io.splitwarden.hook.client;

import io.splitwarden.hook.Loaders;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Defines the agent's classes a second time under Hadoop's loader, for hosts that keep Hadoop in a
 * child loader. The hook package stays shared, since the advice calls it.
 */
final class HadoopLinkedLoader extends URLClassLoader {
  private HadoopLinkedLoader(URL jar, ClassLoader hadoop) {
    super(new URL[] {jar}, hadoop);
  }

  /** A loader in which the agent's classes link to the same Hadoop as the given class. */
  static ClassLoader linkedTo(Class<?> hadoopClass) {
    ClassLoader own = HadoopLinkedLoader.class.getClassLoader();
    if (Loaders.sees(own, hadoopClass)) {
      return own;
    }
    URL jar = HadoopLinkedLoader.class.getProtectionDomain().getCodeSource().getLocation();
    return new HadoopLinkedLoader(jar, hadoopClass.getClassLoader());
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    boolean ours = name.startsWith("io.splitwarden.") && !name.startsWith("io.splitwarden.hook.");
    if (!ours || findResource(name.replace('.', '/') + ".class") == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : findClass(name);
  }
}
