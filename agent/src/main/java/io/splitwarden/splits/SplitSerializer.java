package io.splitwarden.splits;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.io.serializer.WritableSerialization;

/** Serializes splits as JobSplitWriter does: only the old API's have to be Writable. */
public final class SplitSerializer {
  private final JobSplits splits;
  private final SerializationFactory serializations;
  private final DataOutputBuffer buffer = new DataOutputBuffer();

  public SplitSerializer(JobSplits splits, Configuration conf) {
    this.splits = splits;
    serializations = new SerializationFactory(conf);
  }

  /** Whether splits of this class are written by their own {@code write} method. */
  public boolean writesAsWritable(Class<?> type) {
    Object serialization = serializations.getSerialization(type);
    return !splits.newApi()
        || (serialization != null && serialization.getClass() == WritableSerialization.class);
  }

  /** The split's bytes, in a buffer that the next call overwrites. */
  @SuppressWarnings("unchecked")
  public DataOutputBuffer bytesOf(int index) throws IOException {
    Object split = splits.get(index);
    buffer.reset();
    if (!splits.newApi()) {
      ((Writable) split).write(buffer);
      return buffer;
    }
    Serializer<Object> serializer = serializations.getSerializer((Class<Object>) split.getClass());
    if (serializer == null) {
      throw new IOException("io.serializations lists nothing that can write " + split.getClass());
    }
    serializer.open(buffer);
    serializer.serialize(split);
    return buffer;
  }
}
