package io.splitwarden.worker;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Sees every class that the JVM defines. It marks the JVM-wide calls in those of a task, and
 * notices when a job's class escapes into the system loader, where a task would find it twice and
 * later tasks would find it used.
 */
final class JobClassWatch implements ClassFileTransformer {
  private static final int MAX_REMEMBERED_CLASSES = 20_000;

  private final ClassPath classPath;

  /** Judged later, on another thread: judging loads classes, which a transformer should not. */
  private final Queue<String> suspects = new ConcurrentLinkedQueue<>();

  private SoftReference<Map<ByteBuffer, Optional<byte[]>>> marked = new SoftReference<>(null);
  private Optional<String> escape = Optional.empty();

  JobClassWatch(ClassPath classPath) {
    this.classPath = classPath;
  }

  static JobClassWatch install(Instrumentation instrumentation, ClassPath classPath) {
    JobClassWatch watch = new JobClassWatch(classPath);
    instrumentation.addTransformer(watch);
    for (Class<?> type : instrumentation.getInitiatedClasses(classPath.system())) {
      if (type.getClassLoader() == classPath.system() && !type.isArray() && !type.isSynthetic()) {
        watch.sawInSystemLoader(type.getName(), type.getProtectionDomain());
      }
    }
    return watch;
  }

  /** Why this job's classes cannot be isolated, once that has shown. */
  synchronized Optional<String> escape() throws IOException {
    for (String name; !escape.isPresent() && (name = suspects.poll()) != null; ) {
      // The job's copy of a library that Hadoop uses serves Hadoop; each task still gets its own.
      if (SharedPackages.containHadoop(name) || !classPath.isOnCluster(name)) {
        escape = Optional.of("the job's class " + name + " was loaded outside a task's loader");
      }
    }
    return escape;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (loader == null || internalName == null || isPlatform(loader)) {
      return null;
    }
    String name = internalName.replace('/', '.');
    try {
      if (loader == classPath.system()) {
        sawInSystemLoader(name, domain);
        return null;
      }
      return sawInTask(name, loader, bytes).orElse(null);
    } catch (RuntimeException | Error e) {
      JobCalls.unclean("the calls of " + name + " cannot be watched: " + e);
      return null;
    }
  }

  private void sawInSystemLoader(String name, @Nullable ProtectionDomain domain) {
    if (domain != null
        && domain.getCodeSource() != null
        && domain.getCodeSource().getLocation() != null
        && classPath.isJobs(ClassFile.sourceOf(domain))) {
      suspects.add(name);
    }
  }

  private Optional<byte[]> sawInTask(String name, ClassLoader loader, byte[] bytes) {
    if (isKeeperLoadingServices()) {
      JobCalls.unclean(name + " is kept as a service provider by a shared class");
    }
    Optional<byte[]> result = mark(bytes, loader);
    if (result.isPresent() && !descendsFromSystem(loader)) {
      JobCalls.unclean(name + " may change the JVM, from a class loader that cannot be watched");
      return Optional.empty();
    }
    return result;
  }

  private Optional<byte[]> mark(byte[] bytes, ClassLoader loader) {
    Map<ByteBuffer, Optional<byte[]>> results = marked.get();
    if (results == null || results.size() > MAX_REMEMBERED_CLASSES) {
      results = new ConcurrentHashMap<>();
      marked = new SoftReference<>(results);
    }
    ByteBuffer key = ByteBuffer.wrap(bytes);
    Optional<byte[]> result = results.get(key);
    if (result == null) {
      result = CallMarker.mark(bytes, loader);
      results.put(key, result);
    }
    return result;
  }

  /** Hadoop and the image library look for providers once in a JVM, and keep them. */
  private static boolean isKeeperLoadingServices() {
    boolean belowServiceLoader = false;
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      String caller = frame.getClassName();
      if (belowServiceLoader && !caller.startsWith("java.")) {
        return SharedPackages.containHadoop(caller) || caller.startsWith("javax.imageio.");
      }
      belowServiceLoader |= caller.startsWith("java.util.ServiceLoader");
    }
    return false;
  }

  /** The JDK's loaders, with those that it makes for reflection. */
  private boolean isPlatform(ClassLoader loader) {
    return loader == classPath.system().getParent()
        || loader.getClass().getName().endsWith(".reflect.DelegatingClassLoader");
  }

  private boolean descendsFromSystem(ClassLoader loader) {
    ClassLoader parent = loader.getParent();
    return parent != null && (parent == classPath.system() || descendsFromSystem(parent));
  }
}
