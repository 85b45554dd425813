package io.splitwarden.audit;

import io.splitwarden.packed.PackedForm;

/** The part of each record that a reader of whole folders needs. */
public interface RecordView<T> extends Stored.Decoder<T> {
  /** How a digest holds that part. */
  PackedForm<T> packedForm();

  /** Returns the value, or throws a runtime exception if the reader could not work with it. */
  T checked(T value);
}
