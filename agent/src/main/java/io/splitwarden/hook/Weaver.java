package io.splitwarden.hook;

import static net.bytebuddy.asm.AsmVisitorWrapper.NO_FLAGS;
import static net.bytebuddy.matcher.ElementMatchers.hasMethodName;
import static net.bytebuddy.matcher.ElementMatchers.isAbstract;
import static net.bytebuddy.matcher.ElementMatchers.isBridge;
import static net.bytebuddy.matcher.ElementMatchers.not;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.asm.AsmVisitorWrapper;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.scaffold.TypeInitializer;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.implementation.auxiliary.AuxiliaryType;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.matcher.ElementMatcher;
import net.bytebuddy.pool.TypePool;
import net.bytebuddy.utility.OpenedClassReader;
import org.jspecify.annotations.Nullable;

/** Inlines advice into class files. It reads types from bytes, so it loads none of Hadoop's. */
public final class Weaver {
  /** Results by original class file; a JVM holds a dozen at most. */
  private static final Map<ByteBuffer, Woven> DONE = new HashMap<>();

  /**
   * Keeps Byte Buddy off sun.misc.Unsafe, which Java 25 warns about. Relocated with the library.
   */
  private static final String SAFE_PROPERTY = "net.bytebuddy.safe";

  private Weaver() {}

  /** Weaves without changing the JVM; returns one sentence for each hook that would not attach. */
  public static List<String> dryRun(List<Hook> hooks, ClassLoader loader) {
    Map<String, List<Hook>> byClass = new LinkedHashMap<>();
    for (Hook hook : hooks) {
      byClass.computeIfAbsent(hook.className, any -> new ArrayList<>()).add(hook);
    }
    List<String> problems = new ArrayList<>();
    for (List<Hook> ofOneClass : byClass.values()) {
      Woven woven = readAndWeave(ofOneClass, loader);
      ofOneClass.forEach(hook -> woven.problem(hook).ifPresent(problems::add));
    }
    return problems;
  }

  // Synchronized because Byte Buddy's class initializers must not race on two threads.
  private static synchronized Woven readAndWeave(List<Hook> hooks, ClassLoader loader) {
    System.setProperty(SAFE_PROPERTY, "true");
    try {
      ClassFileLocator.Resolution found =
          ClassFileLocator.ForClassLoader.of(loader).locate(hooks.get(0).className);
      return found.isResolved()
          ? weave(hooks, loader, found.resolve())
          : Woven.failed(hooks, "its class is not on the class path");
    } catch (IOException | RuntimeException | LinkageError e) {
      return Woven.failed(hooks, e.toString());
    }
  }

  static synchronized Woven weave(List<Hook> hooks, @Nullable ClassLoader loader, byte[] original) {
    System.setProperty(SAFE_PROPERTY, "true");
    ByteBuffer key = ByteBuffer.wrap(original);
    Woven woven = DONE.get(key);
    if (woven == null || !woven.covers(hooks)) {
      try {
        woven = inline(hooks, loader, original);
      } catch (RuntimeException | LinkageError e) {
        return Woven.failed(hooks, e.toString());
      }
      DONE.put(key, woven);
    }
    return woven;
  }

  private static Woven inline(List<Hook> hooks, @Nullable ClassLoader loader, byte[] original) {
    String className = hooks.get(0).className;
    ClassFileLocator locator =
        new ClassFileLocator.Compound(
            ClassFileLocator.Simple.of(className, original),
            ClassFileLocator.ForClassLoader.of(loader),
            ClassFileLocator.ForClassLoader.of(Weaver.class.getClassLoader()));
    TypePool types = TypePool.Default.WithLazyResolution.of(locator);
    TypeDescription target = types.describe(className).resolve();
    List<AsmVisitorWrapper> advice = new ArrayList<>();
    for (Hook hook : hooks) {
      TypeDescription code = types.describe(hook.adviceClassName).resolve();
      advice.add(Advice.to(code, locator).on(methodsOf(hook)));
    }
    Woven woven =
        new Woven(rewrite(original, target, new AsmVisitorWrapper.Compound(advice), types));
    for (Hook hook : hooks) {
      if (target.getDeclaredMethods().filter(methodsOf(hook)).isEmpty()) {
        woven.missed(hook, "this Hadoop has no such method");
      } else {
        woven.attached(hook);
      }
    }
    return woven;
  }

  /**
   * Advice adds no member, so it needs none of Byte Buddy's type builder, which would read every
   * supertype and take a third of the jar.
   */
  private static byte[] rewrite(
      byte[] original, TypeDescription target, AsmVisitorWrapper advice, TypePool types) {
    ClassFileVersion version = ClassFileVersion.ofClassFile(original);
    Implementation.Context noNewMembers =
        Implementation.Context.Disabled.Factory.INSTANCE.make(
            target,
            new AuxiliaryType.NamingStrategy.Suffixing("unused"),
            TypeInitializer.None.INSTANCE,
            version,
            version,
            Implementation.Context.FrameGeneration.GENERATE);
    ClassReader reader = OpenedClassReader.of(original);
    ClassWriter writer = new ClassWriter(reader, NO_FLAGS);
    reader.accept(
        advice.wrap(
            target,
            writer,
            noNewMembers,
            types,
            target.getDeclaredFields(),
            target.getDeclaredMethods(),
            NO_FLAGS,
            NO_FLAGS),
        NO_FLAGS);
    return writer.toByteArray();
  }

  private static ElementMatcher<MethodDescription> methodsOf(Hook hook) {
    return hasMethodName(hook.methodName)
        .and(not(isBridge().or(isAbstract())))
        .and((MethodDescription method) -> takesArgumentsOf(hook, method));
  }

  private static boolean takesArgumentsOf(Hook hook, MethodDescription method) {
    List<TypeDescription> arguments = method.getParameters().asTypeList().asErasures();
    if (hook.argumentCount >= 0 && arguments.size() != hook.argumentCount) {
      return false;
    }
    return hook.lastArgumentType == null
        || (!arguments.isEmpty()
            && arguments.get(arguments.size() - 1).getActualName().equals(hook.lastArgumentType));
  }
}
