package io.splitwarden.merge;

import java.lang.reflect.Field;
import java.nio.IntBuffer;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.util.IndexedSortable;

/** Reads the partitions and serialized keys in Hadoop's map output buffer, which are private. */
final class SortBuffer {
  private final byte[] bytes;
  private final IntBuffer index;
  private final int capacity;
  private final int intsPerRecord;
  private final int partitionAt;
  private final int keyStartAt;
  private final int keyEndAt;

  SortBuffer(IndexedSortable buffer) throws ReflectiveOperationException {
    bytes = (byte[]) field("kvbuffer").get(buffer);
    index = (IntBuffer) field("kvmeta").get(buffer);
    capacity = field("maxRec").getInt(buffer);
    intsPerRecord = field("NMETA").getInt(buffer);
    partitionAt = field("PARTITION").getInt(buffer);
    keyStartAt = field("KEYSTART").getInt(buffer);
    keyEndAt = field("VALSTART").getInt(buffer);
  }

  private static Field field(String name) throws NoSuchFieldException {
    Field field = MapTask.MapOutputBuffer.class.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  /** A hash of a record's partition and key, whose high bits are well mixed. */
  int hash(int record) {
    int entry = entry(record);
    int hash = index.get(entry + partitionAt);
    for (int at = index.get(entry + keyStartAt), end = index.get(entry + keyEndAt);
        at < end;
        at++) {
      hash = (hash + bytes[at]) * 0x9E3779B1;
      hash ^= hash >>> 15;
    }
    return hash;
  }

  /** Whether two records have one partition and the same key, byte for byte. */
  boolean sameKey(int record, int other) {
    int entry = entry(record);
    int otherEntry = entry(other);
    int at = index.get(entry + keyStartAt);
    int end = index.get(entry + keyEndAt);
    int otherAt = index.get(otherEntry + keyStartAt);
    if (end - at != index.get(otherEntry + keyEndAt) - otherAt
        || index.get(entry + partitionAt) != index.get(otherEntry + partitionAt)) {
      return false;
    }
    while (at < end) {
      if (bytes[at++] != bytes[otherAt++]) {
        return false;
      }
    }
    return true;
  }

  /** The buffer is a ring, and a spill's records may be numbered past its end. */
  private int entry(int record) {
    return record % capacity * intsPerRecord;
  }
}
