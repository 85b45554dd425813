package io.splitwarden.hook;

import org.jspecify.annotations.Nullable;

/** One Hadoop method and the advice woven into it. It holds names only, so it loads no class. */
public final class Hook {
  final String className;
  final String methodName;
  final int argumentCount;
  final String adviceClassName;
  final @Nullable String lastArgumentType;

  private Hook(
      String className,
      String methodName,
      int argumentCount,
      String adviceClassName,
      @Nullable String lastArgumentType) {
    this.className = className;
    this.methodName = methodName;
    this.argumentCount = argumentCount;
    this.adviceClassName = adviceClassName;
    this.lastArgumentType = lastArgumentType;
  }

  /**
   * Hooks the methods of that name and arity. The name {@code <init>} means constructors, and a
   * count of -1 any arity.
   */
  public static Hook on(
      String className, String methodName, int argumentCount, String adviceClassName) {
    return new Hook(className, methodName, argumentCount, adviceClassName, null);
  }

  /** Picks one overload, by the erased type of its last argument as Java source spells it. */
  public Hook withLastArgument(String typeName) {
    return new Hook(className, methodName, argumentCount, adviceClassName, typeName);
  }

  /** Tells hooks apart across calls to a provider. */
  String identity() {
    return this + " " + lastArgumentType + " " + adviceClassName;
  }

  @Override
  public String toString() {
    return className + "." + methodName;
  }
}
