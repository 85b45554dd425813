package io.splitwarden.site;

import io.splitwarden.hook.Installation;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.api.records.LocalResource;
import org.apache.hadoop.yarn.api.records.LocalResourceType;
import org.apache.hadoop.yarn.api.records.LocalResourceVisibility;
import org.apache.hadoop.yarn.api.records.URL;

/**
 * The copy of splitwarden.jar in a job's staging folder. It is never listed in job.xml, because a
 * job can read its list of cache files, and some load every file on it.
 */
public final class StagedJar {
  /** The jar's name in the staging folder and in a container's working folder. */
  public static final String NAME = "splitwarden.jar";

  private StagedJar() {}

  /** Copies this JVM's jar to the given path. */
  public static FileStatus upload(Path target, Configuration conf) throws IOException {
    FileSystem fs = target.getFileSystem(conf);
    try (OutputStream out = fs.create(target)) {
      Files.copy(Installation.jar().toPath(), out);
    }
    return fs.getFileStatus(target);
  }

  /** In the AM: the AM's own jar, as a resource for a task's container. */
  public static LocalResource forTasks(Configuration conf) throws IOException {
    if (Installation.jar().getCanonicalFile().equals(new File(NAME).getCanonicalFile())) {
      return fromClient(conf);
    }
    // An installed AM may be of another release than the client, and its attempts may overlap.
    String name = System.getenv("CONTAINER_ID") + "-" + NAME;
    Path path = new Path(conf.get(MRJobConfig.MAPREDUCE_JOB_DIR), name);
    try {
      return resource(path.getFileSystem(conf).getFileStatus(path));
    } catch (FileNotFoundException notYet) {
      return resource(upload(path, conf));
    }
  }

  /** In the AM: the jar that the client staged, as a resource for a task's container. */
  public static LocalResource fromClient(Configuration conf) throws IOException {
    Path path = new Path(conf.get(MRJobConfig.MAPREDUCE_JOB_DIR), NAME);
    return resource(path.getFileSystem(conf).getFileStatus(path));
  }

  private static LocalResource resource(FileStatus jar) {
    return LocalResource.newInstance(
        URL.fromPath(jar.getPath()),
        LocalResourceType.FILE,
        LocalResourceVisibility.APPLICATION,
        jar.getLen(),
        jar.getModificationTime());
  }
}
