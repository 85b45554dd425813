package io.splitwarden.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Notices job code that names an id for which {@link TaskIdentity}'s alias may not do: a process id
 * has none, and the container's may be passed to YARN. Its task must be the container's last. This
 * changes no class, and so serves plain JVMs too.
 */
final class ContainerIdReaders implements ClassFileTransformer {
  /** JVM_PID is that of the container's shell, which outlives its JVMs. */
  private static final String[] IN_CLASSES = {"CONTAINER_ID", "JVM_PID"};

  /** A script's parent is the JVM. Streaming puts its command in job.xml, URL-encoded. */
  private static final String[] IN_SCRIPTS = {
    "CONTAINER_ID", "JVM_PID", "$PPID", "${PPID", "%24PPID", "%7BPPID", "getppid"
  };

  private static final long LARGEST_SCRIPT_BYTES = 1 << 20;

  private final ProtectionDomain ownJar = ContainerIdReaders.class.getProtectionDomain();
  private volatile @Nullable String finding;

  Optional<String> find() {
    return Optional.ofNullable(finding);
  }

  void searchScripts(List<Path> shipped) throws IOException {
    for (Path file : shipped) {
      String name = file.getFileName().toString();
      if (!name.endsWith(".jar")
          && Files.isRegularFile(file)
          && Files.size(file) <= LARGEST_SCRIPT_BYTES) {
        search(name, Files.readAllBytes(file), IN_SCRIPTS);
      }
    }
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
      search(name, bytes, IN_CLASSES);
    }
    return null;
  }

  private void search(String source, byte[] content, String[] ids) {
    String text = new String(content, ISO_8859_1);
    for (String id : ids) {
      if (text.contains(id)) {
        finding = source + " reads " + id + ", which must differ between tasks";
      }
    }
  }
}
