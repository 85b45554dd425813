package io.splitwarden.hook;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Sees every class that the JVM loads, so it compares names and nothing more. Byte Buddy loads only
 * in a JVM that builds a job or is an AM, and then on a thread beside the host's own start-up.
 */
final class HookTransformer implements ClassFileTransformer {
  private static final String MAPREDUCE = "org/apache/hadoop/mapred";
  private static final String YARN = "org/apache/hadoop/yarn/";
  private static final String APP_MASTER = "org/apache/hadoop/mapreduce/v2/app/MRAppMaster";
  private static final String FIRST_JOB_BUILT = "org/apache/hadoop/mapreduce/Job$JobState";

  private final Map<String, List<Hook>> hooksByClass = new HashMap<>();
  private final Map<ClassLoader, Map<String, Woven>> wovenByLoader = new WeakHashMap<>();
  private boolean inAppMaster;

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      @Nullable Class<?> redefined,
      ProtectionDomain domain,
      byte[] original) {
    if (internalName == null
        || !(internalName.startsWith(MAPREDUCE) || internalName.startsWith(YARN))) {
      return null;
    }
    try {
      List<Hook> hooks = hooksFor(internalName, loader);
      return hooks == null ? null : weave(hooks, loader, original);
    } catch (Throwable failure) {
      // The JVM would drop this without a word.
      warn("cannot hook " + internalName + ": " + failure);
      return null;
    }
  }

  synchronized Optional<String> problem(Hook hook, @Nullable ClassLoader loader) {
    Map<String, Woven> classes = wovenByLoader.get(loader);
    Woven woven = classes == null ? null : classes.get(hook.className);
    return woven == null
        ? Optional.of(Woven.notAttached(hook, "the agent did not see its class load"))
        : woven.problem(hook);
  }

  private synchronized @Nullable List<Hook> hooksFor(
      String internalName, @Nullable ClassLoader loader) {
    if (hooksByClass.isEmpty()) {
      add(ClientHooks.all());
    }
    if (!inAppMaster && internalName.equals(APP_MASTER)) {
      inAppMaster = true;
      List<Hook> hooks = Hooks.forAppMaster();
      add(hooks);
      HeadStart.weave(hooks, loader);
    } else if (!inAppMaster && internalName.equals(FIRST_JOB_BUILT)) {
      HeadStart.weave(ClientHooks.all(), loader);
    }
    return hooksByClass.get(internalName);
  }

  private void add(List<Hook> hooks) {
    for (Hook hook : hooks) {
      String internalName = hook.className.replace('.', '/');
      if (!hooksByClass.containsKey(internalName)) {
        hooksByClass.put(internalName, new ArrayList<>());
      }
      hooksByClass.get(internalName).add(hook);
    }
  }

  private byte @Nullable [] weave(List<Hook> hooks, @Nullable ClassLoader loader, byte[] original) {
    Woven woven =
        Loaders.sees(loader, Hook.class)
            ? Weaver.weave(hooks, loader, original)
            : Woven.failed(hooks, "its class loader cannot see splitwarden.jar");
    synchronized (this) {
      wovenByLoader
          .computeIfAbsent(loader, any -> new HashMap<>())
          .put(hooks.get(0).className, woven);
    }
    for (Hook hook : hooks) {
      woven.problem(hook).ifPresent(HookTransformer::warn);
    }
    return woven.bytes();
  }

  /** Logging may not be set up, or even loadable, while a class is being defined. */
  private static void warn(String problem) {
    System.err.println("Splitwarden: WARNING: " + problem + "; no policy is applied through it");
  }
}
