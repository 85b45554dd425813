package io.splitwarden.packed;

import java.util.function.Predicate;

/**
 * A binary form of a class of plain fields, several times quicker to read than JSON. It changes
 * with the class, so it suits a cache and never the only copy.
 */
public final class PackedForm<T> {
  private final Class<T> type;
  private final Codec codec;
  private final int fingerprint;

  /** Fields of an omitted type keep the value that the constructor gives them. */
  public PackedForm(Class<T> type, Predicate<Class<?>> omitted) {
    StringBuilder schema = new StringBuilder();
    this.type = type;
    this.codec = Codecs.of(type, omitted, schema);
    this.fingerprint = schema.toString().hashCode();
  }

  /** Changes with the names, types and order of the fields. */
  public int fingerprint() {
    return fingerprint;
  }

  public void write(T value, Packer out) {
    try {
      codec.write(value, out);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  public T read(Unpacker in) {
    try {
      return type.cast(codec.read(in));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
