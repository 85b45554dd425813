package io.splitwarden.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.hadoop.util.StringUtils;
import org.apache.hadoop.yarn.api.ApplicationConstants.Environment;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * On stock Hadoop a container's id is unique to a task, and with it the paths of the working folder
 * and the log folder, so a job may name files or records by them. Each task after a container's
 * first gets an alias in place of the id, wherever it or a child process could read that.
 */
final class TaskIdentity {
  private static final Logger LOG = LoggerFactory.getLogger(TaskIdentity.class);

  /** Aliases are numbered above any real container, and within the 40 bits that YARN parses. */
  private static final long FIRST_ALIAS = 100_000_000_000L;

  /** More tasks than a container can run before its age limit. */
  private static final long ALIASES_PER_CONTAINER = 1_000_000;

  private static final String LOG_LINKS = "splitwarden-logs";

  private final String id = System.getenv(Environment.CONTAINER_ID.name());
  private final String[] logFolders =
      StringUtils.getTrimmedStrings(System.getenv(Environment.LOG_DIRS.name()));
  private final Map<?, ?> variables = namingContainer(System.getenv());
  private final Map<?, ?> properties = namingContainer(System.getProperties());
  private final Path start = Paths.get("").toAbsolutePath();
  private final MovableFolder folder = new MovableFolder(start, id);
  private final JdkProcessState jdk;
  private long aliasesUsed;

  TaskIdentity(JdkProcessState jdk) {
    this.jdk = jdk;
    Runtime.getRuntime().addShutdownHook(new Thread(this::giveUp, "splitwarden identity"));
  }

  /** Takes an unused alias. If it cannot, it says why, and no other task may use the container. */
  Optional<String> renew() {
    try {
      assume(unusedAlias());
      return Optional.empty();
    } catch (Exception e) {
      LOG.warn("Cannot give the next task an identity of its own", e);
      return Optional.of("the next task cannot have an identity of its own: " + e);
    }
  }

  /** In a container's later JVM. Only the first task, starting again, can do without an alias. */
  void renewAfterEarlierJvm() throws IOException {
    boolean aTaskHasEnded = folder.isTaken(alias(0));
    Optional<String> problem = renew();
    if (problem.isPresent() && aTaskHasEnded) {
      throw new IOException(problem.get());
    }
  }

  /** The NodeManager deletes the working folder by its original name. */
  void giveUp() {
    try {
      folder.moveHome();
    } catch (IOException e) {
      LOG.warn("The working folder stays on this node until the job ends", e);
    }
  }

  private void assume(String alias) throws Exception {
    Map<String, String> environment = jdk.environment();
    for (String logFolder : logFolders) {
      Path link = Paths.get(withAlias(logFolder, alias));
      Files.createDirectories(link.getParent());
      Files.createSymbolicLink(link, Paths.get(logFolder));
    }
    Path renamed = folder.renameTo(alias);
    setAll(variables, alias, environment::put);
    setAll(properties, alias, System::setProperty);
    jdk.setWorkingFolder(renamed);
  }

  private String unusedAlias() {
    while (folder.isTaken(alias(aliasesUsed))) {
      aliasesUsed++;
    }
    return alias(aliasesUsed);
  }

  private String alias(long index) {
    int numberStart = id.lastIndexOf('_') + 1;
    long container = Long.parseLong(id.substring(numberStart));
    return id.substring(0, numberStart) + (FIRST_ALIAS + container * ALIASES_PER_CONTAINER + index);
  }

  private void setAll(Map<?, ?> originals, String alias, BiConsumer<String, String> setter) {
    originals.forEach(
        (name, value) -> setter.accept(name.toString(), withAlias(value.toString(), alias)));
  }

  /** The log folders are YARN's and stay; links to them lie beside the working folder. */
  private String withAlias(String original, String alias) {
    String text = original;
    for (String logFolder : logFolders) {
      text =
          text.replace(logFolder, start.resolveSibling(LOG_LINKS) + logFolder.replace(id, alias));
    }
    return text.replace(id, alias);
  }

  private Map<?, ?> namingContainer(Map<?, ?> settings) {
    Map<?, ?> copy = new HashMap<>(settings);
    copy.values().removeIf(value -> !value.toString().contains(id));
    return copy;
  }
}
