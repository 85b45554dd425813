package com.example.reuse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.token.Token;
import org.slf4j.MDC;

/** What a task can leave for the next, and how the next would see it. On stock it sees none. */
final class Traces {
  static final String MARK = "left-by-a-task";
  static final Locale LOCALE = new Locale("tr", "TR");
  static final String TIME_ZONE = "Pacific/Chatham";

  /** The name of a class with a static {@code int uses()} that counts its own calls. */
  private static final String LIBRARY = "probe.library";

  /** The name of a cache file that each task reads and then deletes. */
  private static final String CACHE_FILE = "probe.cache-file";

  private static final int SCRATCH_BYTES = 5_000_000;

  private static int tasksSeen;

  /** A key type that registers its comparator, as the job's own key types commonly do. */
  static final class Key extends Text {
    static {
      WritableComparator.define(Key.class, new Text.Comparator());
    }
  }

  private final List<String> seen = new ArrayList<>();

  private Traces() {}

  /** The real id, read in a way that a worker neither notices nor changes. */
  static String container() throws IOException {
    String command = new String(Files.readAllBytes(Paths.get("/proc/self/cmdline")), UTF_8);
    Matcher id = Pattern.compile("container_[e0-9_]+").matcher(command);
    if (!id.find()) {
      throw new IOException("no container in " + command);
    }
    return id.group();
  }

  /** Likewise unnoticed: the JDK's own answer, through a shared class. */
  static String jvm() throws IOException {
    try {
      ObjectName runtime = new ObjectName(ManagementFactory.RUNTIME_MXBEAN_NAME);
      return (String) ManagementFactory.getPlatformMBeanServer().getAttribute(runtime, "Name");
    } catch (JMException e) {
      throw new IOException(e);
    }
  }

  static List<String> seenBy(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
    Traces traces = new Traces();
    traces.lookInMemory(task);
    traces.lookInJvmSettings();
    traces.lookInFiles(task);
    traces.claimNames(task);
    return traces.seen;
  }

  /** Leaves all that a warm JVM is meant to undo. */
  static void leaveEveryday(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
    tasksSeen++;
    new Key();
    MDC.put(MARK, MARK);
    task.getConfiguration().set(MARK, MARK);
    task.getCredentials().addSecretKey(new Text(MARK), new byte[1]);
    task.getCounter(MARK, MARK).increment(1);
    FileSystem.get(task.getConfiguration()).setWorkingDirectory(new Path("/" + MARK));
    Files.createDirectories(Paths.get(MARK, "nested"));
    Files.createFile(temporaryFile().toPath());
    try (OutputStream out = FileSystem.getLocal(task.getConfiguration()).create(new Path("big"))) {
      out.write(new byte[SCRATCH_BYTES]);
    }
    besideWorkFolder().createNewFile();
    besideWorkFolder().deleteOnExit();
    new File(task.getConfiguration().get(CACHE_FILE, "big")).delete();
  }

  private void lookInMemory(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
    Configuration conf = task.getConfiguration();
    note("static", tasksSeen > 0);
    note("library static", conf.get(LIBRARY) != null && libraryUses(conf) != 1);
    note("thread local", MDC.get(MARK) != null);
    note("configuration", conf.get(MARK) != null);
    note("credentials", task.getCredentials().getSecretKey(new Text(MARK)) != null);
    note("counter", task.getCounter(MARK, MARK).getValue() > 0);
    note("file system", FileSystem.get(conf).getWorkingDirectory().getName().equals(MARK));
    for (FileSystem.Statistics statistics : FileSystem.getAllStatistics()) {
      note("statistics", statistics.getBytesWritten() >= SCRATCH_BYTES);
    }
    for (Token<?> token : UserGroupInformation.getCurrentUser().getTokens()) {
      note("token", token.getService().toString().equals(MARK));
    }
  }

  private void lookInJvmSettings() {
    note("property", System.getProperty(MARK) != null);
    note("locale", Locale.getDefault().equals(LOCALE));
    note("time zone", TimeZone.getDefault().getID().equals(TIME_ZONE));
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      note("thread", thread.getName().equals(MARK));
    }
    try {
      new URL(MARK + ":x");
      seen.add("URL handler");
    } catch (MalformedURLException asOnStock) {
      // No task has taught this JVM the protocol.
    }
  }

  private void lookInFiles(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
    note("working file", new File(MARK).exists());
    note("temporary file", temporaryFile().exists());
    note("file to delete on exit", besideWorkFolder().exists());
    String cacheFile = task.getConfiguration().get(CACHE_FILE);
    note("cache file gone", cacheFile != null && !new File(cacheFile).exists());
    String jobFile = new String(Files.readAllBytes(Paths.get(MRJobConfig.JOB_CONF_FILE)), UTF_8);
    note("another's job.xml", !jobFile.contains(">" + task.getTaskAttemptID() + "<"));
  }

  /** Makes a file for each name that is unique to a task on stock Hadoop. */
  private void claimNames(TaskInputOutputContext<?, ?, ?, ?> task) throws IOException {
    claim("absolute file", new File("").getAbsolutePath());
    claim("absolute path", Paths.get("").toAbsolutePath().toString());
    claim("real path", Paths.get("").toRealPath().toString());
    claim(
        "local folder",
        FileSystem.getLocal(task.getConfiguration()).getWorkingDirectory().toUri().getPath());
    claim("user.dir", System.getProperty("user.dir"));
    claim("java.io.tmpdir", temporaryFile().getParentFile().getParent());
    claim("log folder", System.getProperty("yarn.app.container.log.dir"));
    claim("PWD", System.getenv("PWD"));
    claim("LOG_DIRS", System.getenv().get("LOG_DIRS"));
  }

  private void claim(String way, String path) throws IOException {
    File folder = new File(path);
    note("no folder at " + way, !folder.isDirectory());
    note("another's " + way, !new File("..", way + " " + folder.getName()).createNewFile());
  }

  private static int libraryUses(Configuration conf) throws IOException {
    try {
      return (Integer) Class.forName(conf.get(LIBRARY)).getMethod("uses").invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
  }

  private static File temporaryFile() {
    return new File(System.getProperty("java.io.tmpdir"), MARK);
  }

  private static File besideWorkFolder() throws IOException {
    return new File("..", container() + MARK);
  }

  private void note(String trace, boolean isSeen) {
    if (isSeen) {
      seen.add(trace);
    }
  }
}
