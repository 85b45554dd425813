package io.splitwarden.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.jspecify.annotations.Nullable;

/**
 * One test's own place: a folder on the default file system that every user can write in, an audit
 * folder in it, and {@code target/work/NAME} for each client's configuration and output.
 */
public final class Workspace {
  private static final Map<String, Integer> timesNamed = new ConcurrentHashMap<>();

  private final Site site;
  private final Pace pace;
  private final @Nullable Cluster cluster;
  private final java.nio.file.Path localFolder;
  private final FileSystem fs;
  private final Path root;
  private final AtomicInteger launches = new AtomicInteger();

  Workspace(String name, Site site, Pace pace, @Nullable Cluster cluster) throws IOException {
    this.site = site;
    this.pace = pace;
    this.cluster = cluster;
    int times = timesNamed.merge(name, 1, Integer::sum);
    String unique = times == 1 ? name : name + "-" + times;
    localFolder = Build.target().resolve("work").resolve(unique);
    FileUtil.fullyDelete(localFolder.toFile());
    Files.createDirectories(localFolder);
    fs = FileSystem.get(configuration());
    root = fs.makeQualified(new Path(cluster == null ? localFolder + "/fs" : "/work/" + unique));
    Hdfs.createShared(fs, root);
    Hdfs.createShared(fs, auditDir());
    site.set("hadoop.tmp.dir", localFolder.resolve("tmp"));
  }

  /** A workspace with no cluster: the local file system and the local job runner. */
  public static Workspace local(String name) throws IOException {
    return local(name, Pace.FAST);
  }

  public static Workspace local(String name, Pace pace) throws IOException {
    Loopback.install();
    Site site =
        Site.base(pace).set("mapreduce.jobtracker.staging.root.dir", "${hadoop.tmp.dir}/staging");
    return new Workspace(name, site, pace, null);
  }

  /** A client of stock Hadoop, until it is given the agent. */
  public Client client() {
    return new Client(this, site.copy(), pace);
  }

  public Cluster cluster() {
    return Objects.requireNonNull(cluster, "this workspace has no cluster");
  }

  public Configuration configuration() {
    return site.applyTo(new Configuration());
  }

  /** The default file system, as its superuser. */
  public FileSystem fs() {
    return fs;
  }

  public Path path(String name) {
    return new Path(root, name);
  }

  public java.nio.file.Path localPath(String name) {
    return localFolder.resolve(name);
  }

  public Path auditDir() {
    return path("audit");
  }

  public AuditTrail audit() {
    return new AuditTrail(fs, auditDir());
  }

  public Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  public Path write(String name, byte[] bytes) throws IOException {
    try (OutputStream out = fs.create(path(name))) {
      out.write(bytes);
    }
    return path(name);
  }

  /** Writes a file whose only replica is on {@code cluster().hosts().get(node)}. */
  public Path writeOn(int node, String name, String text) throws IOException {
    InetSocketAddress[] dataNode = {cluster().hdfs().getDataNodes().get(node).getXferAddress()};
    Path file = path(name);
    long blockSize = fs.getDefaultBlockSize(file);
    var hdfs = (DistributedFileSystem) fs;
    try (var out = hdfs.create(file, null, true, 4096, (short) 1, blockSize, null, dataNode)) {
      out.write(text.getBytes(UTF_8));
    }
    return file;
  }

  /** Writes {@code file-00000.txt} and so on, several at a time, and returns their folder. */
  public Path writeFiles(String folder, int count, IntFunction<String> textOfFile) {
    IntStream.range(0, count)
        .parallel()
        .forEach(
            index -> {
              try {
                write("%s/file-%05d.txt".formatted(folder, index), textOfFile.apply(index));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    return path(folder);
  }

  /** See {@link Folders#read}. Two outputs are the same if these maps are equal. */
  public SortedMap<String, String> read(Path folder) throws IOException {
    return Folders.read(fs, folder);
  }

  boolean hasCluster() {
    return cluster != null;
  }

  java.nio.file.Path newLaunchFolder() throws IOException {
    return Files.createDirectories(localPath("client-" + launches.incrementAndGet()));
  }
}
