package io.splitwarden.proof;

import io.splitwarden.proof.code.Unproven;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapred.JobConf;

/** The jars that a job takes to its tasks: its own, its -libjars and its class-path files. */
final class ShippedJars implements Closeable {
  private static final long MAX_DOWNLOAD_BYTES = 64 << 20;

  final List<ZipFile> jars = new ArrayList<>();

  void open(JobConf job) throws IOException {
    List<Path> remote = new ArrayList<>();
    long remoteBytes = 0;
    for (Path path : pathsIn(job)) {
      URI uri = path.toUri();
      if (uri.getScheme() != null && !uri.getScheme().equals("file")) {
        remote.add(path);
        remoteBytes += path.getFileSystem(job).getFileStatus(path).getLen();
      } else if (new File(uri.getPath()).isFile()) {
        jars.add(new ZipFile(uri.getPath()));
      }
    }
    if (remoteBytes > MAX_DOWNLOAD_BYTES) {
      throw new Unproven(
          "the job's remote jars are larger than the proof's " + MAX_DOWNLOAD_BYTES + " bytes");
    }
    for (Path path : remote) {
      download(path, path.getFileSystem(job));
    }
  }

  private static List<Path> pathsIn(JobConf job) throws IOException {
    Map<String, Path> byName = new LinkedHashMap<>();
    for (String libjar : job.getTrimmedStrings("tmpjars")) {
      Path path = new Path(libjar.replaceFirst("#.*", ""));
      byName.put(path.getName(), path);
    }
    for (String file : job.getTrimmedStrings("mapreduce.job.classpath.files")) {
      // Submission lists the staged copy of each libjar here too.
      Path path = new Path(file.replaceFirst("#.*", ""));
      byName.putIfAbsent(path.getName(), path.getFileSystem(job).makeQualified(path));
    }
    byName.keySet().removeIf(name -> !name.endsWith(".jar") && !name.endsWith(".zip"));
    List<Path> paths = new ArrayList<>(byName.values());
    if (job.getJar() != null) {
      paths.add(0, new Path(job.getJar()));
    }
    return paths;
  }

  private void download(Path path, FileSystem fileSystem) throws IOException {
    File copy = Files.createTempFile("splitwarden", ".jar").toFile();
    try {
      IOUtils.copyBytes(fileSystem.open(path), Files.newOutputStream(copy.toPath()), 65536, true);
      jars.add(new ZipFile(copy, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE));
    } finally {
      Files.deleteIfExists(copy.toPath());
    }
  }

  @Override
  public void close() throws IOException {
    for (ZipFile jar : jars) {
      jar.close();
    }
  }
}
