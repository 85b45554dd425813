package io.splitwarden.harness;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** The one cluster of a test run: started by the first test that asks, stopped after the last. */
public final class SharedCluster implements LauncherSessionListener {
  private static Cluster cluster;

  public static synchronized Cluster get() throws IOException {
    if (cluster == null) {
      cluster = Cluster.named("shared").start();
      // A run on another Hadoop has too few jobs to repay the archive.
      if (System.getProperty("hadoop") == null) {
        archiveClasses();
      }
    }
    return cluster;
  }

  public static Workspace workspace(String name) throws IOException {
    return get().workspace(name);
  }

  @Override
  public void launcherSessionOpened(LauncherSession session) {
    try {
      Loopback.install();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void launcherSessionClosed(LauncherSession session) {
    stop();
  }

  private static void archiveClasses() throws IOException {
    try {
      ClassArchive.prepare(cluster);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("while archiving Hadoop's classes");
    }
  }

  private static synchronized void stop() {
    Cluster.killChildProcesses();
    if (cluster != null) {
      cluster.close();
      cluster = null;
    }
  }
}
