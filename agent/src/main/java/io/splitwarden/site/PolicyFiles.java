package io.splitwarden.site;

import io.splitwarden.hook.Installation;
import io.splitwarden.policy.Policy;
import io.splitwarden.text.Failures;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.GlobPattern;

/**
 * Finds and reads the operator's file, apart from any job's configuration: a job can override even
 * final keys. Each call reads afresh, so a long-lived client follows edits.
 */
public final class PolicyFiles {
  private static final String FILE_NAME = "mapred-site.xml";
  private static final long MAX_FILE_BYTES = 16 << 20;
  private static final String HADOOPS_EMPTY_VALUE = "testingforemptydefaultvalue";

  private PolicyFiles() {}

  /** From the agent's argument, else HADOOP_CONF_DIR, else the class path, else the defaults. */
  public static Policy forClient() {
    return forAppMaster().orElseGet(PolicyFiles::fromClassPath);
  }

  /** Never from the class path, where a job's own files come first in a container. */
  public static Optional<Policy> forAppMaster() {
    if (Installation.argument().isPresent()) {
      return Optional.of(read(new File(Installation.argument().get())));
    }
    String confDir = System.getenv("HADOOP_CONF_DIR");
    if (confDir == null || confDir.isEmpty() || !new File(confDir, FILE_NAME).exists()) {
      return Optional.empty();
    }
    return Optional.of(read(new File(confDir, FILE_NAME)));
  }

  /** Reads a file, or a folder's mapred-site.xml. Every fault becomes one of its problems. */
  public static Policy read(File fileOrFolder) {
    File file = fileOrFolder.isDirectory() ? new File(fileOrFolder, FILE_NAME) : fileOrFolder;
    String source = file.getAbsolutePath();
    if (!file.isFile() || !Files.isReadable(file.toPath())) {
      return Policy.unreadable(source, "no readable policy file is there; give its path");
    }

    try {
      return read(source, file.toURI().toURL());
    } catch (IOException e) {
      return Policy.unreadable(source, e.toString());
    }
  }

  /** A policy from properties that were read elsewhere, with Hadoop's glob syntax. */
  public static Policy parse(String source, Map<String, String> properties) {
    return Policy.parse(source, properties, glob -> new GlobPattern(glob)::matches);
  }

  private static Policy fromClassPath() {
    URL url = new Configuration(false).getResource(FILE_NAME);
    if (url == null) {
      return parse("the defaults (no " + FILE_NAME + " was found)", Collections.emptyMap());
    }
    return read(url.getProtocol().equals("file") ? url.getPath() : url.toString(), url);
  }

  private static Policy read(String source, URL url) {
    Map<String, String> properties = new HashMap<>();
    try {
      if (sizeOf(url) > MAX_FILE_BYTES) {
        return Policy.unreadable(source, "a policy file may hold at most 16 MiB");
      }
      Configuration file = new Configuration(false);
      // An empty condition must be seen: dropped, it would make its rule match every job.
      file.setAllowNullValueProperties(true);
      file.addResource(url);
      // Iterating gives raw values: a job could redefine any ${variable}.
      file.forEach(property -> properties.put(property.getKey(), property.getValue()));
      properties.replaceAll((key, value) -> value.equals(HADOOPS_EMPTY_VALUE) ? "" : value);
    } catch (IOException | RuntimeException e) {
      return Policy.unreadable(source, Failures.describe(e));
    }
    return parse(source, properties);
  }

  private static long sizeOf(URL url) throws IOException {
    URLConnection connection = url.openConnection();
    connection.setUseCaches(false);
    try (InputStream unused = connection.getInputStream()) {
      return connection.getContentLengthLong();
    }
  }
}
