package io.splitwarden.hook;

import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** The hooks of this JVM, and whether they attached. */
public final class Hooks {
  private static final HookTransformer TRANSFORMER = new HookTransformer();

  private Hooks() {}

  /** Weaves the client's and the AM's hooks into Hadoop's classes as they load. */
  public static void watch(Instrumentation instrumentation) {
    instrumentation.addTransformer(TRANSFORMER);
  }

  /** Leaves the classes that load from now on as they are. */
  public static void unwatch(Instrumentation instrumentation) {
    instrumentation.removeTransformer(TRANSFORMER);
  }

  /** Every hook that a provider wants in the MRAppMaster. */
  public static List<Hook> forAppMaster() {
    List<Hook> hooks = new ArrayList<>();
    for (HookProvider provider :
        ServiceLoader.load(HookProvider.class, HookProvider.class.getClassLoader())) {
      hooks.addAll(provider.hooks());
    }
    return hooks;
  }

  /** Loads the hooked classes, and returns one sentence for each hook that is not attached. */
  public static List<String> problems(List<Hook> hooks, ClassLoader loader) {
    List<String> problems = new ArrayList<>();
    for (Hook hook : hooks) {
      try {
        Class<?> target = Class.forName(hook.className, false, loader);
        TRANSFORMER.problem(hook, target.getClassLoader()).ifPresent(problems::add);
      } catch (ClassNotFoundException | LinkageError e) {
        problems.add(Woven.notAttached(hook, "its class does not load (" + e + ")"));
      }
    }
    return problems;
  }
}
