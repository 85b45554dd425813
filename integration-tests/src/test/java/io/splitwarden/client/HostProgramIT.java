package io.splitwarden.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.jobs.WordCount;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** The agent lives in other people's JVMs, and must never be what breaks them. */
@Execution(CONCURRENT)
class HostProgramIT {
  private static final String AGENT = "-javaagent:" + Build.splitwardenJar();
  private static final List<String> OWN_LIBRARIES =
      List.of("byte-buddy", "gson", "slf4j-api", "slf4j-reload4j");

  @Test
  void aCommandThatSubmitsNothingPrintsWhatItAlwaysDid() throws Exception {
    Workspace workspace = Workspace.local("fs-ls");
    Path in = input(workspace);

    ClientRun stock = workspace.client().startClass(FsShell.class.getName(), "-ls", in).succeeded();
    ClientRun run =
        workspace
            .client()
            .jvmOption(AGENT + "=,,=nonsense")
            .startClass(FsShell.class.getName(), "-ls", in)
            .succeeded();

    assertThat(run.stdout()).contains("file-00002.txt").isEqualTo(stock.stdout());
    assertThat(run.stderr()).doesNotContainIgnoringCase("splitwarden");
  }

  @Test
  void aBadAgentArgumentIsNamedAndTheJobRuns() throws Exception {
    Workspace workspace = Workspace.local("bad-argument");

    ClientRun run = countWords(workspace, workspace.client().jvmOption(AGENT + "=mode=cap"));

    assertThat(run.stderr()).containsPattern("(WARN|ERROR).*mode=cap");
  }

  @Test
  void anUnwritableAuditFolderIsNamedAndTheJobIsStillCapped() throws Exception {
    Workspace workspace = Workspace.local("unwritable-audit");
    Path folder = new Path(workspace.write("a-file", ""), "audit");

    ClientRun run =
        countWords(workspace, workspace.client().agent().cap(1).policy("audit.dir", folder));

    assertThat(run.stderr()).containsPattern("(WARN|ERROR).*a-file").contains("number of splits:1");
  }

  @Test
  void theAgentListedTwiceActsOnce() throws Exception {
    Workspace workspace = Workspace.local("agent-twice");

    assertMergedOnce(workspace, countWords(workspace, workspace.client().agent().agent().cap(1)));
  }

  @Test
  void aJobMayPutItsOwnLibrariesFirst() throws Exception {
    Workspace workspace = SharedCluster.workspace("own-libraries");
    Client client = withOwnLibraries(workspace).define("mapreduce.job.user.classpath.first", true);

    assertMergedOnYarn(workspace, countWords(workspace, client));
  }

  @Test
  void aJobMayHaveItsOwnClassLoader() throws Exception {
    Workspace workspace = SharedCluster.workspace("job-classloader");
    Client client = withOwnLibraries(workspace).define("mapreduce.job.classloader", true);

    assertMergedOnYarn(workspace, countWords(workspace, client));
  }

  @Test
  void hadoopInAChildLoaderIsHooked() throws Exception {
    Workspace workspace = SharedCluster.workspace("child-loader");

    assertMergedOnce(workspace, countWordsInChildLoader(workspace, "system"));
  }

  @Test
  void hadoopInALoaderThatCannotSeeTheAgentIsSaidToHaveNoPolicy() throws Exception {
    ClientRun run = countWordsInChildLoader(Workspace.local("isolated-loader"), "platform");

    assertThat(run.stderr()).containsPattern("WARN.*no policy").contains("number of splits:3");
  }

  @Test
  void aSubmitterWithAnUnknownMethodIsSaidToHaveNoPolicy() throws Exception {
    Workspace workspace = Workspace.local("unknown-submitter");
    String name = "org/apache/hadoop/mapreduce/JobSubmitter.class";
    var patched = workspace.localPath("patched");
    Files.createDirectories(patched.resolve(name).getParent());
    try (InputStream original = Job.class.getResourceAsStream("/" + name)) {
      String bytes = new String(original.readAllBytes(), ISO_8859_1);
      Files.writeString(
          patched.resolve(name), bytes.replace("writeSplits", "stageSplits"), ISO_8859_1);
    }
    var classPath =
        Stream.concat(
                Stream.of(Files.createFile(workspace.localPath("first.jar")), patched),
                Build.hadoopJars().stream())
            .toList();

    ClientRun run = countWords(workspace, workspace.client().agent().cap(1).hadoopJars(classPath));

    assertThat(run.stderr())
        .containsPattern("WARN.*writeSplits.*no policy")
        .contains("number of splits:3");
  }

  private static Client withOwnLibraries(Workspace workspace) throws IOException {
    var libraries = OWN_LIBRARIES.stream().map(Build::library).toList();
    return workspace
        .client()
        .agent()
        .cap(1)
        .hadoopJars(Stream.concat(libraries.stream(), Build.hadoopJars().stream()).toList())
        .libjars(libraries.toArray(java.nio.file.Path[]::new));
  }

  private static ClientRun countWordsInChildLoader(Workspace workspace, String parent)
      throws Exception {
    // The launcher's folder holds the configuration, and is its working folder.
    String classPath =
        Stream.concat(Stream.of("conf", Build.jobJar()), Build.hadoopJars().stream())
            .map(Object::toString)
            .collect(Collectors.joining(File.pathSeparator));
    Client client =
        workspace
            .client()
            .agent()
            .cap(1)
            .hadoopJars(List.of(Build.target().resolve("test-classes")));
    return checked(
        workspace,
        client.startClass(
            ChildLoaderLauncher.class.getName(),
            parent,
            classPath,
            WordCount.class.getName(),
            input(workspace),
            workspace.path("out")));
  }

  private static ClientRun countWords(Workspace workspace, Client client) throws Exception {
    return checked(
        workspace, client.start(WordCount.class, input(workspace), workspace.path("out")));
  }

  private static ClientRun checked(Workspace workspace, ClientRun run) throws Exception {
    assertThat(run.succeeded().stdout()).isEmpty();
    assertThat(workspace.read(workspace.path("out")))
        .containsEntry("part-r-00000", "elm\t3\noak\t3\n");
    return run;
  }

  private static void assertMergedOnYarn(Workspace workspace, ClientRun run) throws Exception {
    assertMergedOnce(workspace, run);
    assertThat(run.records("containers")).hasSize(1);
  }

  private static void assertMergedOnce(Workspace workspace, ClientRun run) throws Exception {
    assertThat(workspace.audit().records("plan")).hasSize(1);
    assertThat(run.planRecord().get("action").getAsString()).isEqualTo("merge");
    assertThat(run.stderr()).containsOnlyOnce("number of splits:1");
  }

  private static Path input(Workspace workspace) {
    return workspace.writeFiles("in", 3, file -> "oak elm\n");
  }
}
