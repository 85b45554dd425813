package io.splitwarden.proof.code;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.util.LimitInputStream;
import org.jspecify.annotations.Nullable;

/** Finds the bytes that a task will run, in the jars that the job ships and on the client. */
public final class ClassFiles {
  /** Hadoop puts this folder of a job jar on the class path too. */
  private static final String CLASSES_FOLDER = "classes/";

  private final List<ZipFile> shipped;
  private final ClassLoader client;

  public ClassFiles(List<ZipFile> shipped, ClassLoader client) {
    this.shipped = shipped;
    this.client = client;
  }

  ClassLoader client() {
    return client;
  }

  /** Which of two copies a task loads depends on the cluster, so they must not differ. */
  byte[] read(String className) throws IOException {
    String file = className + ".class";
    List<byte[]> copies = new ArrayList<>();
    try (InputStream in = client.getResourceAsStream(file)) {
      if (in != null) {
        copies.add(bytesOf(in, file));
      }
    }
    // A fat jar often holds another release of MapReduce's own classes, which the cluster's hide.
    if (copies.isEmpty() || !className.startsWith("org/apache/hadoop/mapred")) {
      copies.addAll(shippedCopies(file));
      copies.addAll(shippedCopies(CLASSES_FOLDER + file));
    }
    if (copies.isEmpty()) {
      throw missing(className);
    }
    for (byte[] copy : copies) {
      if (!Arrays.equals(copy, copies.get(0))) {
        throw new Unproven(
            "the job's jars and the client's class path hold different copies of "
                + Unproven.quote(className));
      }
    }
    return copies.get(0);
  }

  /** The content of the named entry in each shipped jar that has it. */
  public List<byte[]> shippedCopies(String file) throws IOException {
    List<byte[]> copies = new ArrayList<>();
    for (ZipFile jar : shipped) {
      ZipEntry entry = jar.getEntry(file);
      if (entry != null) {
        try (InputStream in = jar.getInputStream(entry)) {
          copies.add(bytesOf(in, file));
        }
      }
    }
    return copies;
  }

  /**
   * The names of all classes in the shipped jars, or null if that is not all that the job ships.
   */
  @Nullable Set<String> shippedClasses() {
    Set<String> names = new TreeSet<>();
    for (ZipFile jar : shipped) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String file = entry.getName();
        if (file.endsWith(".jar")) {
          return null;
        }
        if (file.endsWith(".class") && !file.startsWith("META-INF/") && !file.contains("-info.")) {
          int start = file.startsWith(CLASSES_FOLDER) ? CLASSES_FOLDER.length() : 0;
          names.add(file.substring(start, file.lastIndexOf('.')));
        }
      }
    }
    return shipped.isEmpty() ? null : names;
  }

  static Unproven missing(String className) {
    return new Unproven(
        Unproven.quote(className) + " is neither in the job's jars nor on the client's class path");
  }

  private static byte[] bytesOf(InputStream in, String file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    IOUtils.copyBytes(new LimitInputStream(in, Budget.MAX_CLASS_BYTES + 1L), bytes, 8192, false);
    if (bytes.size() > Budget.MAX_CLASS_BYTES) {
      throw new Unproven(
          "`" + file + "` is larger than the proof's " + Budget.MAX_CLASS_BYTES + " bytes");
    }
    return bytes.toByteArray();
  }
}
