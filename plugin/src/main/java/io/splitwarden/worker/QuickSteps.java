package io.splitwarden.worker;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.Shell;
import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;
import org.jspecify.annotations.Nullable;

/** What {@link Shortcuts} makes Hadoop call. Each has the name of the call that it stands for. */
public final class QuickSteps {
  private static final String UNIX_MODE = "unix:mode";
  private static final int SET_ID_BITS = 06000;

  private static final JobFile JOB_FILE = new JobFile();
  private static final AtomicReference<SoftReference<byte[]>> SPARE_BUFFER =
      new AtomicReference<>(new SoftReference<>(null));

  /** Soft, because Hadoop lets go of the buffer to make room for merging spills. */
  private static volatile SoftReference<byte[]> lentBuffer = new SoftReference<>(null);

  private QuickSteps() {}

  public static void writeXml(JobConf job, OutputStream out) throws IOException {
    JOB_FILE.write(job, out);
  }

  public static @Nullable ResourceCalculatorProcessTree getResourceCalculatorProcessTree(
      String processId,
      @Nullable Class<? extends ResourceCalculatorProcessTree> chosen,
      Configuration job) {
    return chosen == null && Shell.LINUX
        ? new OwnProcessTree()
        : ResourceCalculatorProcessTree.getResourceCalculatorProcessTree(processId, chosen, job);
  }

  /** Without its native library, Hadoop starts {@code chmod MODE PATH} for each local file. */
  public static String execCommand(String[] command) throws IOException {
    if (command.length != 3 || !command[0].equals("chmod")) {
      return Shell.execCommand(command);
    }
    Path path = Paths.get(command[2]);
    int kept =
        Files.isDirectory(path) ? (Integer) Files.getAttribute(path, UNIX_MODE) & SET_ID_BITS : 0;
    Files.setAttribute(path, UNIX_MODE, Integer.parseInt(command[1], 8) | kept);
    return "";
  }

  /** The last task's buffer, not zeroed: the sorter reads only bytes that it has written. */
  public static byte[] newSortBuffer(int size) {
    byte[] buffer = SPARE_BUFFER.getAndSet(new SoftReference<>(null)).get();
    if (buffer == null || buffer.length != size) {
      buffer = new byte[size];
    }
    lentBuffer = new SoftReference<>(buffer);
    return buffer;
  }

  /** Called between tasks, so that a task that sorts twice never gets one buffer twice. */
  static void takeBackSortBuffer() {
    SPARE_BUFFER.set(lentBuffer);
  }
}
