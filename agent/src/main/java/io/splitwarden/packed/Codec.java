package io.splitwarden.packed;

import org.jspecify.annotations.Nullable;

/** Packs the values of one type. */
interface Codec {
  void write(Object value, Packer out) throws ReflectiveOperationException;

  Object read(Unpacker in) throws ReflectiveOperationException;

  default void writeNullable(@Nullable Object value, Packer out)
      throws ReflectiveOperationException {
    out.number(value == null ? 0 : 1);
    if (value != null) {
      write(value, out);
    }
  }

  default @Nullable Object readNullable(Unpacker in) throws ReflectiveOperationException {
    return in.number() == 0 ? null : read(in);
  }
}
