package io.splitwarden.hook;

import org.jspecify.annotations.Nullable;

/** Hosts and jobs bring class loaders of their own, in which a name may mean another class. */
public final class Loaders {
  private Loaders() {}

  /** Whether the loader finds this very class by its name. */
  public static boolean sees(@Nullable ClassLoader loader, Class<?> type) {
    try {
      return Class.forName(type.getName(), false, loader) == type;
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }
}
