package io.splitwarden.worker;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The container's working folder, with its {@code tmp}, kept as the NodeManager laid it out. */
final class WorkFolder {
  static final String OWN_FOLDER = ".splitwarden";

  private static final String FOLDER = "folder";
  private static final String FILE = "file";
  private static final String LINK = "link ";

  private final Path root;

  /** What each original entry is, by relative path. It is on disk too, for later JVMs. */
  private final Properties inventory = new Properties();

  private WorkFolder(Path root) {
    this.root = root;
  }

  /** Takes stock in a container's first JVM, and tidies after its predecessor in a later one. */
  static WorkFolder open(Path root) throws IOException {
    WorkFolder folder = new WorkFolder(root);
    Path saved = Files.createDirectories(root.resolve(OWN_FOLDER)).resolve("inventory");
    if (Files.exists(saved)) {
      try (InputStream in = Files.newInputStream(saved)) {
        folder.inventory.load(in);
      }
      folder.tidy();
    } else {
      folder.takeStock(root);
      try (OutputStream out = Files.newOutputStream(saved)) {
        folder.inventory.store(out, null);
      }
    }
    return folder;
  }

  /** The job's configuration as it was staged, whatever a task has made of job.xml. */
  JobConf readJob() {
    String entry = inventory.getProperty(MRJobConfig.JOB_CONF_FILE);
    return new JobConf(new org.apache.hadoop.fs.Path(root.resolve(linkTarget(entry)).toString()));
  }

  /** The job's cache files and its job.xml, as they were staged. */
  List<Path> shippedFiles() {
    return inventory.values().stream()
        .map(Object::toString)
        .filter(entry -> entry.startsWith(LINK))
        .map(entry -> root.resolve(linkTarget(entry)))
        .collect(Collectors.toList());
  }

  /** What {@link #tidy} cannot put back. */
  Optional<String> damage() {
    if (!Files.isDirectory(root.resolve(OWN_FOLDER))) {
      return Optional.of("a task deleted " + OWN_FOLDER + " from the working folder");
    }
    for (String name : inventory.stringPropertyNames()) {
      if (inventory.getProperty(name).equals(FILE) && !Files.isRegularFile(root.resolve(name))) {
        return Optional.of("a task deleted " + name + " from the working folder");
      }
    }
    return Optional.empty();
  }

  /** Deletes what tasks added, and restores the links and folders that they changed. */
  void tidy() throws IOException {
    deleteAdditions(root);
    for (String name : inventory.stringPropertyNames()) {
      Path path = root.resolve(name);
      String entry = inventory.getProperty(name);
      if (entry.equals(FILE) || Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        continue;
      }
      Files.createDirectories(entry.equals(FOLDER) ? path : path.getParent());
      if (entry.startsWith(LINK)) {
        Files.createSymbolicLink(path, linkTarget(entry));
      }
    }
  }

  private void takeStock(Path folder) throws IOException {
    for (Path path : children(folder)) {
      String entry = describe(path);
      inventory.setProperty(root.relativize(path).toString(), entry);
      if (entry.equals(FOLDER)) {
        takeStock(path);
      }
    }
  }

  private void deleteAdditions(Path folder) throws IOException {
    for (Path path : children(folder)) {
      String entry = describe(path);
      if (!entry.equals(inventory.getProperty(root.relativize(path).toString()))) {
        delete(path);
      } else if (entry.equals(FOLDER)) {
        deleteAdditions(path);
      }
    }
  }

  /** Never through {@code java.io.File}, which loses a name that the JVM's locale cannot spell. */
  private void delete(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
      for (Path child : children(path)) {
        delete(child);
      }
    }
    Files.delete(path);
  }

  private List<Path> children(Path folder) throws IOException {
    List<Path> children = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      listing.forEach(children::add);
    }
    children.remove(root.resolve(OWN_FOLDER));
    return children;
  }

  private static String describe(Path path) throws IOException {
    if (Files.isSymbolicLink(path)) {
      return LINK + Files.readSymbolicLink(path);
    }
    return Files.isDirectory(path) ? FOLDER : FILE;
  }

  private static Path linkTarget(String entry) {
    return Paths.get(entry.substring(LINK.length()));
  }
}
