package io.splitwarden.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The cluster's names and ports. Every JVM resolves names from one hosts file, so none asks a name
 * server, and YARN can tell two nodes on one machine apart.
 */
public final class Loopback {
  /** The hosts of a cluster with two nodes. */
  public static final List<String> NODES = List.of("node1.test", "node2.test");

  private static final String HOSTS_PROPERTY = "jdk.net.hosts.file";

  /** Below the ephemeral range, so that no outgoing connection takes a port before its server. */
  private static final AtomicInteger nextPort =
      new AtomicInteger(ThreadLocalRandom.current().nextInt(15_000, 30_000));

  private Loopback() {}

  /** Writes the hosts file and points this JVM at it. Call it before anything resolves a name. */
  public static synchronized void install() throws IOException {
    Process uname = new ProcessBuilder("uname", "-n").start();
    String machine = new String(uname.getInputStream().readAllBytes(), UTF_8).strip();
    Path draft = Files.createTempFile(Build.target(), "hosts", null);
    Files.write(
        draft,
        List.of(
            "127.0.0.1 localhost " + machine,
            "127.0.0.2 " + NODES.get(0),
            "127.0.0.3 " + NODES.get(1)));
    Files.move(draft, hostsFile(), StandardCopyOption.ATOMIC_MOVE);
    System.setProperty(HOSTS_PROPERTY, hostsFile().toString());
  }

  /** A port that nothing listens on. */
  public static int freePort() throws IOException {
    while (true) {
      int port = nextPort.getAndIncrement();
      if (isFree(port)) {
        return port;
      }
    }
  }

  static String freeAddress() throws IOException {
    return "localhost:" + freePort();
  }

  static String jvmOption() {
    return "-D" + HOSTS_PROPERTY + "=" + hostsFile();
  }

  private static boolean isFree(int port) throws IOException {
    try (var probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return probe.isBound();
    } catch (BindException taken) {
      return false;
    }
  }

  private static Path hostsFile() {
    return Build.target().resolve("hosts");
  }
}
