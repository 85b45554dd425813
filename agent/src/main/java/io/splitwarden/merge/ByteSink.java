package io.splitwarden.merge;

import java.io.BufferedOutputStream;
import java.io.IOException;
import org.apache.hadoop.fs.FSDataOutputStream;

/** A buffer for one thread. Numbers are written byte by byte, and the JDK's would lock for each. */
final class ByteSink extends BufferedOutputStream {
  private final FSDataOutputStream file;

  ByteSink(FSDataOutputStream file) {
    super(file, 1 << 16);
    this.file = file;
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized")
  public void write(int value) throws IOException {
    if (count < buf.length) {
      buf[count++] = (byte) value;
    } else {
      super.write(value);
    }
  }

  /** Where the next byte will be in the file. */
  long position() throws IOException {
    return file.getPos() + count;
  }
}
