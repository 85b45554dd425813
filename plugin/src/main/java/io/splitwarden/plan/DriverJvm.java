package io.splitwarden.plan;

import io.splitwarden.command.GenericOptions;
import io.splitwarden.hook.Installation;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.StringUtils;

/**
 * The second JVM of {@code plan --jar}. It has the agent, which cannot be added to a running JVM,
 * and a driver that exits there cannot pass for a finished plan.
 */
final class DriverJvm {
  private static final String FOLDER_PROPERTY = "splitwarden.plan.folder";
  private static final String ANSWERED = "answered";

  /** By name, since {@code cli} depends on this package. */
  private static final String MAIN = "io.splitwarden.cli.Main";

  private DriverJvm() {}

  static boolean isThisOne() {
    return System.getProperty(FOLDER_PROPERTY) != null;
  }

  /** A folder on the second JVM's class path, which the first deletes afterwards. */
  static File folder() {
    return new File(System.getProperty(FOLDER_PROPERTY));
  }

  /** Tells the first JVM that the exit status is the command's and not the driver's. */
  static void markAnswered() throws IOException {
    Files.createFile(new File(folder(), ANSWERED).toPath());
  }

  /** Runs {@code plan} there, on this JVM's terminal, and returns its exit status. */
  static int run(List<String> driver, GenericOptions options, List<String> arguments)
      throws IOException, InterruptedException, URISyntaxException {
    if (!new File(driver.get(0)).isFile()) {
      throw new FileNotFoundException("--jar " + driver.get(0) + ": there is no such file");
    }
    File folder = Files.createTempDirectory("splitwarden-plan").toFile();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtil.fullyDelete(folder)));
    ProcessBuilder builder = new ProcessBuilder(command(folder, arguments)).inheritIO();
    builder.environment().put("CLASSPATH", classPath(folder, options));
    Process jvm = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(jvm::destroy));
    int status = jvm.waitFor();
    if (!new File(folder, ANSWERED).exists()) {
      throw new IOException(
          "the driver exited with status " + status + " before it submitted a job");
    }
    return status;
  }

  private static List<String> command(File folder, List<String> arguments)
      throws IOException, URISyntaxException {
    List<String> command = new ArrayList<>();
    command.add(new File(System.getProperty("java.home"), "bin/java").getPath());
    command.add(
        "-javaagent:" + ownJar() + Installation.argument().map(file -> "=" + file).orElse(""));
    for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      // Agents and debuggers may hold a port, which a second JVM could not have.
      if (!option.matches("-(javaagent|agentlib|Xrunjdwp|Dcom\\.sun\\.management).*")) {
        command.add(option);
      }
    }
    Collections.addAll(command, "-D" + FOLDER_PROPERTY + "=" + folder, MAIN, "plan");
    command.addAll(arguments);
    return command;
  }

  private static String classPath(File folder, GenericOptions options) {
    List<String> entries = new ArrayList<>();
    Collections.addAll(entries, System.getProperty("java.class.path"), folder.getPath());
    for (String jars : options.valuesOf("-libjars")) {
      for (String jar : StringUtils.getTrimmedStringCollection(jars)) {
        entries.add(new Path(jar).toUri().getPath());
      }
    }
    return String.join(File.pathSeparator, entries);
  }

  /** {@code hadoop jar} loads classes from an unpacked copy, with the jar itself behind it. */
  private static File ownJar() throws IOException, URISyntaxException {
    String ownClass = DriverJvm.class.getName().replace('.', '/') + ".class";
    for (URL copy : Collections.list(DriverJvm.class.getClassLoader().getResources(ownClass))) {
      if (copy.getProtocol().equals("jar")) {
        return new File(((JarURLConnection) copy.openConnection()).getJarFileURL().toURI());
      }
    }
    throw new FileNotFoundException("plan --jar runs only from splitwarden.jar");
  }
}
