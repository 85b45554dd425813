package io.splitwarden.audit;

import io.splitwarden.packed.PackedForm;
import io.splitwarden.packed.Packer;
import io.splitwarden.packed.Unpacker;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A hidden file beside a compacted one that holds its records ready parsed. It is only a cache: one
 * that is missing, broken, made from other bytes or by another release is passed over.
 */
final class Digests<T> {
  /** Smaller files are parsed as quickly as a second file is opened. */
  private static final int MIN_FILE_BYTES = 8 << 10;

  /** These two bound the memory that making and reading a digest take. */
  private static final int MAX_FILE_BYTES = 16 << 20;

  private static final int MAX_PACKED_BYTES = 16 << 20;
  private static final int BUFFER_BYTES = 32 << 10;

  private static final PackedForm<RecordHeader> HEADER =
      new PackedForm<>(RecordHeader.class, type -> false);

  private final AuditStore store;
  private final RecordView<T> view;

  Digests(AuditStore store, RecordView<T> view) {
    this.store = store;
    this.view = view;
  }

  /** Makes the file's digest unless it has a usable one. Returns whether it did. */
  boolean refresh(FileStatus file) throws IOException {
    if (!isWorthwhile(file) || read(file).isPresent()) {
      return false;
    }
    long checksum = checksumOf(file.getPath());
    Packer packer = new Packer();
    RecordFile records = new RecordFile(store, file, problem -> {});
    boolean sound = records.read(view, stored -> pack(stored, packer)) && records.isSound();
    packer.number(0);
    byte[] packed = packer.toByteArray();
    if (!sound || packed.length > MAX_PACKED_BYTES) {
      return false;
    }
    Path digest = pathOf(file);
    store.fileSystem().delete(digest, false);
    store.publish(digest, null, out -> write(checksum, packed, out));
    return true;
  }

  private void pack(Stored<T> stored, Packer packer) {
    packer.number(1);
    HEADER.write(stored.header, packer);
    view.packedForm().write(stored.record, packer);
  }

  private void write(long checksum, byte[] packed, OutputStream file) throws IOException {
    try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(file, BUFFER_BYTES))) {
      out.writeInt(fingerprint());
      out.writeLong(checksum);
      out.writeInt(packed.length);
      out.write(packed);
    }
  }

  /** The file's records, if it has a usable digest. */
  Optional<List<Stored<T>>> read(FileStatus file) {
    if (!isWorthwhile(file)) {
      return Optional.empty();
    }
    try (InputStream stored = store.fileSystem().open(pathOf(file));
        DataInputStream in = new DataInputStream(new GZIPInputStream(stored, BUFFER_BYTES))) {
      if (in.readInt() != fingerprint() || in.readLong() != checksumOf(file.getPath())) {
        return Optional.empty();
      }
      byte[] packed = new byte[Math.min(in.readInt(), MAX_PACKED_BYTES)];
      in.readFully(packed);
      // Reading past the end makes gzip verify its own checksum.
      return in.read() < 0 ? unpack(new Unpacker(packed), file) : Optional.empty();
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
    }
  }

  private Optional<List<Stored<T>>> unpack(Unpacker in, FileStatus file) throws IOException {
    List<Stored<T>> records = new ArrayList<>();
    while (in.number() != 0) {
      RecordHeader header = HEADER.read(in);
      if (header.identity().contains(null) || !store.believes(file, header.user())) {
        return Optional.empty();
      }
      records.add(new Stored<>(header, view.checked(view.packedForm().read(in))));
    }
    return Optional.of(records);
  }

  private int fingerprint() {
    return 31 * HEADER.fingerprint() + view.packedForm().fingerprint();
  }

  private long checksumOf(Path file) throws IOException {
    CRC32 checksum = new CRC32();
    byte[] buffer = new byte[BUFFER_BYTES];
    try (InputStream in = store.fileSystem().open(file)) {
      for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
        checksum.update(buffer, 0, length);
      }
    }
    return checksum.getValue();
  }

  private static boolean isWorthwhile(FileStatus file) {
    return Layout.isCompacted(file.getPath().getName())
        && file.getLen() >= MIN_FILE_BYTES
        && file.getLen() <= MAX_FILE_BYTES;
  }

  private static Path pathOf(FileStatus file) {
    return new Path(file.getPath().getParent(), Layout.digestOf(file.getPath().getName()));
  }
}
