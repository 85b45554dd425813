package io.splitwarden.audit;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** An audit folder, through a file system client that is not shared with the host program. */
public final class AuditStore implements Closeable {
  /** Under the one folder that every user of a usual HDFS may write. */
  public static final String DEFAULT_DIR = "/tmp/splitwarden-audit";

  /** Elsewhere a file's owner is an operating system account, or simply whoever asks. */
  private static final List<String> SCHEMES_WITH_OWNERS =
      Arrays.asList("hdfs", "webhdfs", "swebhdfs", "viewfs");

  /** Writes the bytes of a new file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final FileSystem client;
  private final FileSystem fileSystem;
  private final Path root;
  private @Nullable String superuser;

  private AuditStore(FileSystem client, Path root) {
    this.client = client;
    // Checksum files would double the number of files.
    this.fileSystem =
        client instanceof LocalFileSystem ? ((LocalFileSystem) client).getRaw() : client;
    this.root = client.makeQualified(root);
  }

  /** Opens the folder, or the default one for null. It need not exist yet. */
  public static AuditStore open(Configuration conf, @Nullable String auditDir) throws IOException {
    Configuration own = new Configuration(conf);
    own.set("fs.permissions.umask-mode", "022");
    own.setBoolean("fs.automatic.close", false);
    // HDFS sleeps 400 ms when a file is closed before the DataNode has reported its block.
    own.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 10);
    own.setInt("dfs.client.block.write.locateFollowingBlock.retries", 10);
    Path root = new Path(auditDir == null ? DEFAULT_DIR : auditDir);
    return new AuditStore(FileSystem.newInstance(root.toUri(), own), root);
  }

  public FileSystem fileSystem() {
    return fileSystem;
  }

  public Path root() {
    return root;
  }

  /** Whether a file's owner is the Hadoop user who wrote it. */
  public boolean knowsOwners() {
    return SCHEMES_WITH_OWNERS.contains(root.toUri().getScheme());
  }

  /** The owner of the file system's root, who can write anything as anyone. */
  public synchronized String superuser() throws IOException {
    if (superuser == null) {
      superuser = fileSystem.getFileStatus(new Path("/")).getOwner();
    }
    return superuser;
  }

  /** Whether a record in this file can be taken to be the user's. */
  boolean believes(FileStatus file, String user) throws IOException {
    return !knowsOwners() || file.getOwner().equals(user) || file.getOwner().equals(superuser());
  }

  /** Makes a new file appear whole or not at all, handed to the new owner if one is given. */
  public void publish(Path file, @Nullable String newOwner, Content content) throws IOException {
    Path temporary = new Path(file.getParent(), Layout.temporary(file.getName()));
    OutputStream created = fileSystem.create(temporary, false);
    try {
      try (OutputStream out = created) {
        content.writeTo(out);
      }
      if (newOwner != null) {
        fileSystem.setOwner(temporary, newOwner, null);
      }
      if (!fileSystem.rename(temporary, file)) {
        throw new IOException("cannot rename " + temporary + " to " + file.getName());
      }
    } catch (IOException | RuntimeException e) {
      discard(temporary, e);
      throw e;
    }
  }

  private void discard(Path temporary, Exception failure) {
    try {
      fileSystem.delete(temporary, false);
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
  }

  @Override
  public void close() throws IOException {
    client.close();
  }
}
