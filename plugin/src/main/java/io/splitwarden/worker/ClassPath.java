package io.splitwarden.worker;

import java.io.File;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.net.URL;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The JVM's class path, which is the one that stock Hadoop gives a task. Each class and resource
 * comes from where it would on stock; only the loader that defines a class differs.
 */
final class ClassPath {
  private static final int MAX_REMEMBERED_NAMES = 100_000;

  private final ClassLoader system;
  private final Set<File> jobSources;
  private final File ownJar = ClassFile.sourceOf(ClassPath.class.getProtectionDomain());

  /** A search goes through hundreds of jars, and each task repeats the last one's. */
  private final Map<String, Optional<URL>> found = new ConcurrentHashMap<>();

  private final Map<String, Boolean> shared = new ConcurrentHashMap<>();
  private final Map<String, SoftReference<ClassFile>> files = new ConcurrentHashMap<>();

  ClassPath(ClassLoader system, Set<File> jobSources) {
    this.system = system;
    this.jobSources = jobSources;
  }

  ClassLoader system() {
    return system;
  }

  boolean isJobs(File source) {
    return jobSources.contains(source);
  }

  Optional<URL> find(String resource) {
    // The working folder is on the class path, and a task may write to it.
    if (new File(resource).exists() || found.size() >= MAX_REMEMBERED_NAMES) {
      return Optional.ofNullable(system.getResource(resource));
    }
    return found.computeIfAbsent(resource, name -> Optional.ofNullable(system.getResource(name)));
  }

  /** The class, if each task must define it anew; empty if it is shared or unknown. */
  Optional<ClassFile> isolated(String className) throws IOException {
    if (className.startsWith("java.") || Boolean.TRUE.equals(shared.get(className))) {
      return Optional.empty();
    }
    String resource = ClassFile.resourceName(className);
    Optional<URL> url = find(resource);
    if (!url.isPresent()) {
      return Optional.empty();
    }
    if (!shared.containsKey(className)) {
      shared.put(className, isShared(className, url.get()));
      return isolated(className);
    }
    return Optional.of(read(url.get(), resource));
  }

  boolean lacks(String className) {
    return !className.startsWith("java.")
        && !shared.containsKey(className)
        && !find(ClassFile.resourceName(className)).isPresent();
  }

  /** Whether the cluster has the class, even if the job brings a copy that comes first. */
  boolean isOnCluster(String className) throws IOException {
    String resource = ClassFile.resourceName(className);
    for (URL copy : Collections.list(system.getResources(resource))) {
      if (!isJobs(ClassFile.sourceOf(copy, resource))) {
        return true;
      }
    }
    return false;
  }

  private boolean isShared(String className, URL url) throws IOException {
    String resource = ClassFile.resourceName(className);
    if (url.getProtocol().equals("jrt") || system.getParent().getResource(resource) != null) {
      return true;
    }
    File source = ClassFile.sourceOf(url, resource);
    return SharedPackages.contain(className)
        ? !isJobs(source) || isOnCluster(className)
        : source.equals(ownJar);
  }

  private ClassFile read(URL url, String resource) throws IOException {
    SoftReference<ClassFile> kept = files.get(resource);
    ClassFile file = kept == null ? null : kept.get();
    if (file == null) {
      file = new ClassFile(url, resource);
      if (url.getProtocol().equals("jar")) {
        files.put(resource, new SoftReference<>(file));
      }
    }
    return file;
  }
}
