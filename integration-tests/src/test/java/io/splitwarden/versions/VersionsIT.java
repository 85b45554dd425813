package io.splitwarden.versions;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.harness.Build;
import java.io.IOException;
import org.apache.hadoop.util.VersionInfo;
import org.junit.jupiter.api.BeforeAll;

/**
 * The packaged jar on the Hadoop that {@code -Dhadoop} names and the Java that {@code -Djvm} does.
 */
class VersionsIT extends Features {
  @BeforeAll
  static void runsOnTheVersionAskedFor() throws IOException {
    String version = System.getProperty("hadoop", VersionInfo.getVersion());
    assertThat(VersionInfo.getVersion()).isEqualTo(version);
    assertThat(Build.hadoopJars())
        .anyMatch(jar -> jar.endsWith("hadoop-mapreduce-client-app-" + version + ".jar"));
    System.out.println("Hadoop " + version + " on Java " + Runtime.version());
  }
}
