package io.splitwarden.merge;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;

/** One original split inside a merged map, still in the bytes that Hadoop would have written. */
final class Member {
  private static final long OPENING_WEIGHT = 4096;
  private static final long LARGEST_WEIGHT = 1L << 31;

  /** The number of the map task that stock Hadoop would have given it. */
  final int stockTask;

  final long length;
  private final String className;
  private final byte[] serialized;

  Member(int stockTask, long length, String className, byte[] serialized) {
    this.stockTask = stockTask;
    this.length = length;
    this.className = className;
    this.serialized = serialized;
  }

  /** A member's share of its map's progress: never zero, and bounded so that no sum wraps. */
  static long weightOf(long length) {
    return OPENING_WEIGHT + Math.max(0, Math.min(length, LARGEST_WEIGHT));
  }

  /** A new split object, built as a stock task builds its own. */
  Object split(Configuration conf) throws IOException {
    Class<?> type;
    try {
      type = conf.getClassByName(className);
    } catch (ClassNotFoundException e) {
      throw new IOException("Split class " + className + " not found", e);
    }
    Deserializer<?> deserializer = new SerializationFactory(conf).getDeserializer(type);
    if (deserializer == null) {
      throw new IOException("io.serializations lists nothing that can read " + className);
    }
    DataInputBuffer in = new DataInputBuffer();
    in.reset(serialized, serialized.length);
    deserializer.open(in);
    return deserializer.deserialize(null);
  }
}
