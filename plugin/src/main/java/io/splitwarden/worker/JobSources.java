package io.splitwarden.worker;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.yarn.api.ApplicationConstants.Environment;

/** Tells the jars and folders of the class path that are the job's from those of the cluster. */
final class JobSources {
  private static final String[] MAPPER_KEYS = {MRJobConfig.MAP_CLASS_ATTR, "mapred.mapper.class"};

  private JobSources() {}

  /** Canonical, as the system class loader names them. */
  static Set<File> ofThisJvm(Configuration job) throws IOException {
    Path workFolder = Paths.get(System.getenv(Environment.PWD.name()));
    Set<File> sources = new HashSet<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path path = workFolder.resolve(entry).normalize();
      if (path.startsWith(workFolder) && !isFramework(workFolder.relativize(path), job)) {
        sources.add(path.toFile().getCanonicalFile());
      }
    }
    sources.remove(ClassFile.sourceOf(JobSources.class.getProtectionDomain()));
    for (String key : MAPPER_KEYS) {
      addInstalledMapper(job.getTrimmed(key, ""), sources);
    }
    return sources;
  }

  /** Hadoop itself may come as an archive that is unpacked in the working folder. */
  private static boolean isFramework(Path inWorkFolder, Configuration job) {
    String archive = job.getTrimmed(MRJobConfig.MAPREDUCE_APPLICATION_FRAMEWORK_PATH, "");
    if (archive.isEmpty()) {
      return false;
    }
    URI uri = URI.create(archive);
    return inWorkFolder.startsWith(
        uri.getFragment() != null ? uri.getFragment() : new File(uri.getPath()).getName());
  }

  /** A jar that holds the mapper is the job's, even if it is installed on the cluster. */
  private static void addInstalledMapper(String mapper, Set<File> sources) throws IOException {
    String resource = ClassFile.resourceName(mapper);
    URL url = mapper.isEmpty() ? null : ClassLoader.getSystemResource(resource);
    if (url != null) {
      File source = ClassFile.sourceOf(url, resource);
      if (!SharedPackages.containHadoop(mapper) || !source.getName().startsWith("hadoop-")) {
        sources.add(source);
      }
    }
  }
}
