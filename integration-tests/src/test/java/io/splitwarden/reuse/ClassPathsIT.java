package io.splitwarden.reuse;

import static com.example.reuse.Deed.NOTHING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.reuse.Probe.Report;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** A library's statics and a cache file are new for each task, however the job brings them. */
@Execution(CONCURRENT)
class ClassPathsIT {
  private static final String LIBRARY =
      """
      public class Library {
        private static int uses;
        public static int uses() { return ++uses; }
      }
      """;

  private Workspace workspace;
  private Path library;
  private Client client;

  @BeforeEach
  void buildLibrary() throws IOException {
    workspace = SharedCluster.workspace("reuse-class-path");
    Path classes = Files.createDirectories(workspace.localPath("library"));
    library = workspace.localPath("library.jar");
    run("javac", "--release", 8, Files.writeString(classes.resolve("Library.java"), LIBRARY));
    run("jar", "cf", library, "-C", classes, "Library.class");
    client =
        workspace
            .client()
            .agent()
            .cap(1)
            .define("probe.library", "Library")
            .define("probe.cache-file", "words.txt")
            .option("-files", Files.writeString(workspace.localPath("words.txt"), "a b c"));
  }

  @Test
  void jobClassLoader() throws Exception {
    assertThat(jvms(client.libjars(library).define("mapreduce.job.classloader", true))).hasSize(1);
  }

  @Test
  @Tag("long")
  void libjars() throws Exception {
    assertThat(jvms(client.libjars(library))).hasSize(1);
  }

  @Test
  @Tag("long")
  void theJobsCopyOfALibraryThatHadoopUsesComesFirst() throws Exception {
    client
        .libjars(library, hadoopJar("commons-lang3"))
        .define("mapreduce.job.user.classpath.first", true);

    assertThat(jvms(client)).hasSize(1);
  }

  @Test
  @Tag("long")
  void aJobThatReplacesHadoopsOwnClassesGetsFreshJvms() throws Exception {
    client
        .libjars(library, hadoopJar("hadoop-mapreduce-client-core"))
        .define("mapreduce.job.user.classpath.first", true);

    assertThat(jvms(client)).hasSize(3);
  }

  @Test
  @Tag("long")
  void jobAndLibraryInstalledOnTheCluster() throws Exception {
    String key = "mapreduce.application.classpath";
    String installed = library + File.pathSeparator + Build.jobJar();
    client.site(key, workspace.configuration().get(key) + File.pathSeparator + installed);

    assertThat(jvms(client)).hasSize(1);
  }

  private List<String> jvms(Client configured) throws Exception {
    Probe probe = Probe.start(workspace, configured, 0, NOTHING, NOTHING, NOTHING);
    return probe.reports().stream().map(Report::jvm).distinct().toList();
  }

  private static Path hadoopJar(String artifact) throws IOException {
    return Build.hadoopJars().stream()
        .filter(jar -> jar.getFileName().toString().startsWith(artifact))
        .findFirst()
        .orElseThrow();
  }

  private static void run(String tool, Object... arguments) {
    String[] words = List.of(arguments).stream().map(Object::toString).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
