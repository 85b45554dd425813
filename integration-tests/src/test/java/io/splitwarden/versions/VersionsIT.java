package io.splitwarden.versions;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import java.io.IOException;
import org.apache.hadoop.util.VersionInfo;
import org.junit.jupiter.api.BeforeAll;

/**
 * The packaged jar on the Hadoop that {@code -Dhadoop} names and the Java that {@code -Djvm} does.
 */
class VersionsIT extends Features {
  /**
   * From Java 24 on, stock Hadoop's AM creates the output folder as its process's user. The umask
   * lets the tasks write in it, so that the job's user can still differ from the process's.
   */
  @Override
  protected Client prepare(Client client) {
    return Runtime.version().feature() < 24
        ? client
        : client.site("fs.permissions.umask-mode", "000");
  }

  @BeforeAll
  static void runsOnTheVersionAskedFor() throws IOException {
    String version = System.getProperty("hadoop", VersionInfo.getVersion());
    assertThat(VersionInfo.getVersion()).isEqualTo(version);
    assertThat(Build.hadoopJars())
        .anyMatch(jar -> jar.endsWith("hadoop-mapreduce-client-app-" + version + ".jar"));
    System.out.println("Hadoop " + version + " on Java " + Runtime.version());
  }
}
