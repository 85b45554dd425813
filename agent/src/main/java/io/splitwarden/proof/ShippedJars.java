package io.splitwarden.proof;

import io.splitwarden.proof.code.Unproven;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.mapred.JobConf;

/** The jars that a job takes to its tasks: its own, its -libjars and its class-path files. */
final class ShippedJars implements Closeable {
  private static final long MAX_DOWNLOAD_BYTES = 64 << 20;

  final List<ZipFile> jars = new ArrayList<>();
  private final Set<String> libraryNames = new HashSet<>();
  private long downloaded;

  void open(JobConf job) throws IOException {
    if (job.getJar() != null) {
      add(new Path(job.getJar()), job);
    }
    for (String libjar : job.getTrimmedStrings("tmpjars")) {
      Path path = new Path(libjar.replaceFirst("#.*", ""));
      libraryNames.add(path.getName());
      add(path, job);
    }
    for (String file : job.getTrimmedStrings("mapreduce.job.classpath.files")) {
      // Submission lists the staged copy of each libjar here too.
      Path path = new Path(file);
      if (libraryNames.add(path.getName())) {
        add(path.getFileSystem(job).makeQualified(path), job);
      }
    }
  }

  private void add(Path path, JobConf job) throws IOException {
    URI uri = path.toUri();
    try {
      if (uri.getScheme() != null && !uri.getScheme().equals("file")) {
        download(path, path.getFileSystem(job));
      } else if (new File(uri.getPath()).isFile()) {
        jars.add(new ZipFile(uri.getPath()));
      }
    } catch (ZipException e) {
      throw new Unproven("`" + path + "` is on the job's class path but is not a jar");
    }
  }

  private void download(Path path, FileSystem fileSystem) throws IOException {
    downloaded += fileSystem.getFileStatus(path).getLen();
    if (downloaded > MAX_DOWNLOAD_BYTES) {
      throw new Unproven(
          "the job's remote jars are larger than the proof's " + MAX_DOWNLOAD_BYTES + " bytes");
    }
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
