package io.splitwarden.audit;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/** The local disk as {@code faulty:}, with a test's own code run before each operation. */
public final class FaultyFileSystem extends RawLocalFileSystem {
  interface Fault {
    void before(String operation) throws IOException;
  }

  static final AtomicInteger openClients = new AtomicInteger();
  static volatile Fault fault = operation -> {};

  static void heal() {
    fault = operation -> {};
  }

  @Override
  public void initialize(URI uri, Configuration conf) throws IOException {
    super.initialize(uri, conf);
    openClients.incrementAndGet();
  }

  @Override
  public void close() throws IOException {
    openClients.decrementAndGet();
    super.close();
  }

  @Override
  public URI getUri() {
    return URI.create("faulty:///");
  }

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    fault.before("open");
    return super.open(file, bufferSize);
  }

  @Override
  public FSDataOutputStream create(
      Path file, boolean overwrite, int buffer, short replicas, long block, Progressable progress)
      throws IOException {
    fault.before("create");
    FSDataOutputStream out = super.create(file, overwrite, buffer, replicas, block, progress);
    return new FSDataOutputStream(
        new FilterOutputStream(out) {
          @Override
          public void write(byte[] bytes, int from, int length) throws IOException {
            out.write(bytes, from, length / 2);
            out.flush();
            fault.before("write");
            out.write(bytes, from + length / 2, length - length / 2);
          }
        },
        null);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    fault.before("rename");
    return super.rename(from, to);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    fault.before("delete");
    return super.delete(path, recursive);
  }

  /** Hadoop's own status can tell a file's mode only under the scheme "file". */
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus local = super.getFileStatus(path);
    return new FileStatus(
        local.getLen(), local.isDirectory(), 1, 0, local.getModificationTime(), local.getPath());
  }

  /** Hadoop would start a chmod process for each file. */
  @Override
  public void setPermission(Path path, FsPermission permission) {}
}
