package io.splitwarden.harness;

import com.example.jobs.WordCount;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;

/**
 * A Java home whose {@code java} loads Hadoop from a class data archive. A test's JVMs spend most
 * of their lives loading the same classes, and the archive holds them parsed and verified. It holds
 * no class of a job or of Splitwarden.
 */
public final class ClassArchive {
  private static final Path JDK = Path.of(System.getProperty("java.home"));

  private final String classPath;
  private final Path home;

  private ClassArchive() throws IOException {
    classPath = Site.classPath(Build.hadoopJars());
    int key = Objects.hash(classPath, JDK.toString(), Runtime.version().toString());
    home = Build.target().resolve("java-" + Integer.toHexString(key));
  }

  /** Builds the archive from what one job loads, unless an earlier run has done so. */
  public static void prepare(Cluster cluster) throws IOException, InterruptedException {
    ClassArchive archive = new ClassArchive();
    if (!archive.exists()) {
      Workspace workspace = cluster.workspace("class-archive");
      Object in = workspace.writeFiles("in", 1, file -> SampleText.lines(file, 1));
      archive.install();
      workspace.client().run(WordCount.class, in, workspace.path("out")).succeeded();
      archive.dump();
    }
  }

  /** This home once {@link #prepare} has been called, and the plain JDK until then. */
  static Path javaHome() throws IOException {
    Path home = new ClassArchive().home;
    return Files.exists(home.resolve("bin/java")) ? home : JDK;
  }

  private boolean exists() {
    return Files.exists(home.resolve("hadoop.jsa"));
  }

  private void install() throws IOException {
    Path java = Files.createDirectories(home.resolve("bin")).resolve("java");
    Files.writeString(home.resolve("classpath"), classPath + "\n");
    Files.deleteIfExists(home.resolve("jdk"));
    Files.createSymbolicLink(home.resolve("jdk"), JDK);
    try (InputStream script = ClassArchive.class.getResourceAsStream("java.sh")) {
      Files.copy(script, java, StandardCopyOption.REPLACE_EXISTING);
    }
    Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private void dump() throws IOException, InterruptedException {
    Path draft = home.resolve("draft.jsa");
    Path log = home.resolve("dump.log");
    ProcessBuilder dump =
        new ProcessBuilder(
            JDK.resolve("bin/java").toString(),
            "-Xshare:dump",
            "-XX:SharedClassListFile=" + Files.write(home.resolve("list"), loadedClasses()),
            "-XX:SharedArchiveFile=" + draft,
            "-cp",
            classPath);
    if (dump.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
      throw new IOException("Could not archive Hadoop's classes: see " + log);
    }
    Files.move(draft, home.resolve("hadoop.jsa"));
  }

  private Set<String> loadedClasses() throws IOException {
    Set<String> lines = new LinkedHashSet<>();
    try (DirectoryStream<Path> lists = Files.newDirectoryStream(home, "*.classes")) {
      for (Path list : lists) {
        // The AM may still be writing its last line, and ids hold only within one list.
        String text = Files.readString(list);
        text.substring(0, text.lastIndexOf('\n') + 1)
            .lines()
            .filter(line -> !line.contains(" source: ") && !line.startsWith("@cp"))
            .forEach(line -> lines.add(line.replaceFirst(" id: \\d+$", "")));
      }
    }
    return lines;
  }
}
