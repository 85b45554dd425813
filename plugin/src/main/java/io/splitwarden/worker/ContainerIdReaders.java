package io.splitwarden.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Notices job code that names its container's identity. On stock Hadoop that is unique to a task,
 * so a job may name files or records by it, and no second task may get the same. It changes no
 * class, and so serves plain JVMs too.
 */
final class ContainerIdReaders implements ClassFileTransformer {
  /** JVM_PID is that of the container's shell, which outlives its JVMs. */
  private static final String[] VARIABLES = {"CONTAINER_ID", "JVM_PID"};

  private final ProtectionDomain ownJar = ContainerIdReaders.class.getProtectionDomain();
  private volatile @Nullable String finding;

  Optional<String> find() {
    return Optional.ofNullable(finding);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String internalName,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (loader == null || internalName == null || domain == ownJar) {
      return null;
    }
    String name = internalName.replace('/', '.');
    if (!SharedPackages.outliveTasks(name)) {
      String constants = new String(bytes, ISO_8859_1);
      for (String variable : VARIABLES) {
        if (constants.contains(variable)) {
          finding = name + " reads " + variable + ", which must differ between tasks";
        }
      }
    }
    return null;
  }
}
