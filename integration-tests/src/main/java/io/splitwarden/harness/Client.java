package io.splitwarden.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.util.RunJar;
import org.jspecify.annotations.Nullable;

/**
 * Forks JVMs the way the {@code hadoop} script does, each with its own configuration folder. One
 * client can launch many times.
 *
 * <pre>{@code
 * ClientRun run = workspace.client().agent().cap(2).run(WordCount.class, in, out).succeeded();
 * }</pre>
 */
public final class Client {
  private final Workspace workspace;
  private final Site site;
  private final Pace pace;
  private final List<String> jvmOptions;
  private final List<String> genericOptions = new ArrayList<>();
  private final List<Path> extraClassPath = new ArrayList<>();
  private final Map<String, String> environment = new LinkedHashMap<>();
  private @Nullable List<Path> hadoopJars;
  private boolean agentInAm;
  private Duration timeout = Duration.ofMinutes(10);

  Client(Workspace workspace, Site site, Pace pace) {
    this.workspace = workspace;
    this.site = site.set("splitwarden.audit.dir", workspace.auditDir());
    this.pace = pace;
    this.jvmOptions = pace.jvmOptions();
    if (workspace.hasCluster()) {
      environment.put("HADOOP_USER_NAME", "alice");
    }
  }

  /** Adds {@code -javaagent:splitwarden.jar} to the client. */
  public Client agent() {
    return jvmOption("-javaagent:" + Build.splitwardenJar());
  }

  /** Installs the plugin in the AM as an operator would, reading this client's policy. */
  public Client agentInAm() {
    agentInAm = true;
    return this;
  }

  /** Sets {@code splitwarden.KEY} in mapred-site.xml. */
  public Client policy(String key, Object value) {
    return site("splitwarden." + key, value);
  }

  /** The policy {@code mode=cap} with this {@code max-maps}. */
  public Client cap(int maxMaps) {
    return policy("mode", "cap").policy("max-maps", maxMaps);
  }

  /** Sets a key in the site file where it belongs. */
  public Client site(String key, Object value) {
    site.set(key, value);
    return this;
  }

  /** Passes {@code -Dkey=value} to the program, which must use {@code ToolRunner}. */
  public Client define(String key, Object value) {
    genericOptions.add("-D" + key + "=" + value);
    return this;
  }

  public Client libjars(Path... jars) {
    return option(
        "-libjars", Arrays.stream(jars).map(Path::toString).collect(Collectors.joining(",")));
  }

  /** Passes another generic option, such as {@code -files}. */
  public Client option(String name, Object value) {
    genericOptions.addAll(List.of(name, value.toString()));
    return this;
  }

  /** The user on a cluster: alice (group analysts) unless set; bob is in engineers. */
  public Client user(String name) {
    return environment("HADOOP_USER_NAME", name);
  }

  public Client environment(String name, String value) {
    environment.put(name, value);
    return this;
  }

  public Client jvmOption(String option) {
    jvmOptions.add(option);
    return this;
  }

  /** Adds to the end of the client's class path, as {@code HADOOP_CLASSPATH} does. */
  public Client classPath(Path... entries) {
    extraClassPath.addAll(List.of(entries));
    return this;
  }

  /** Gives the client these jars in place of the cluster's Hadoop. */
  public Client hadoopJars(List<Path> jars) {
    hadoopJars = jars;
    return this;
  }

  public Client timeout(Duration timeout) {
    this.timeout = timeout;
    return this;
  }

  /** Runs a driver from the jar of example jobs, and waits for it. */
  public ClientRun run(Class<?> driver, Object... args) throws IOException, InterruptedException {
    return start(driver, args).await();
  }

  /** Starts a driver from the jar of example jobs, in the background. */
  public ClientRun start(Class<?> driver, Object... args) throws IOException {
    return startJar(Build.jobJar(), driver.getName(), args);
  }

  /** Runs {@code splitwarden COMMAND ARGS...}, and waits for it. */
  public ClientRun splitwarden(String command, Object... args)
      throws IOException, InterruptedException {
    return startJar(Build.splitwardenJar(), command, args).await();
  }

  /** Starts {@code hadoop jar JAR PROGRAM GENERIC_OPTIONS ARGS...}; the program may be empty. */
  public ClientRun startJar(Path jar, String program, Object... args) throws IOException {
    List<String> head = new ArrayList<>(List.of(RunJar.class.getName(), jar.toString()));
    if (!program.isEmpty()) {
      head.add(program);
    }
    return launch(head, args);
  }

  /** Starts {@code hadoop CLASS GENERIC_OPTIONS ARGS...}. */
  public ClientRun startClass(String mainClass, Object... args) throws IOException {
    return launch(List.of(mainClass), args);
  }

  private ClientRun launch(List<String> head, Object... args) throws IOException {
    Path folder = workspace.newLaunchFolder();
    Path confDir = writeConfiguration(folder.resolve("conf"));
    List<String> command = new ArrayList<>();
    command.add(pace.javaHome().resolve("bin/java").toString());
    command.addAll(jvmOptions);
    command.addAll(head);
    command.addAll(genericOptions);
    Arrays.stream(args).map(Object::toString).forEach(command::add);
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    process.environment().put("HADOOP_CONF_DIR", confDir.toString());
    process.environment().put("CLASSPATH", classPathWith(confDir));
    process.environment().putAll(environment);
    return new ClientRun(workspace, process, folder, timeout);
  }

  private Path writeConfiguration(Path confDir) throws IOException {
    String javaHome = "JAVA_HOME=" + pace.javaHome();
    Site files =
        site.copy()
            .set("yarn.app.mapreduce.am.admin.user.env", javaHome)
            .set("mapreduce.admin.user.env", javaHome);
    if (agentInAm) {
      files.append(
          "yarn.app.mapreduce.am.admin-command-opts",
          "-javaagent:" + Build.splitwardenJar() + "=" + confDir.resolve("mapred-site.xml"));
    }
    files.writeTo(confDir);
    Logs.configureClient(confDir);
    return confDir;
  }

  private String classPathWith(Path confDir) throws IOException {
    List<Path> entries = new ArrayList<>(List.of(confDir));
    entries.addAll(hadoopJars == null ? Build.hadoopJars() : hadoopJars);
    entries.addAll(extraClassPath);
    return Site.classPath(entries);
  }
}
