package io.splitwarden.shadedclient;

import io.splitwarden.harness.Build;
import io.splitwarden.harness.Client;
import io.splitwarden.versions.Features;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Every feature from a client that has only Hadoop's shaded jars and a logger. */
class ShadedClientIT extends Features {
  private final Path[] jars;

  ShadedClientIT() throws IOException {
    jars = Build.libraries("shaded-client");
  }

  @Override
  protected Client prepare(Client client) {
    return client.hadoopJars(List.of(jars));
  }
}
