package io.splitwarden.audit;

/** A record as it was read back, in the form that its reader chose. */
public final class Stored<T> {
  /** Turns a line into that form. A runtime exception marks the line as damaged. */
  public interface Decoder<T> {
    T decode(RecordHeader header, String line);
  }

  public final RecordHeader header;
  public final T record;

  Stored(RecordHeader header, T record) {
    this.header = header;
    this.record = record;
  }

  /** Of two revisions of one record, the one that stands. */
  Stored<T> orLater(Stored<T> other) {
    return other.header.revision() > header.revision() ? other : this;
  }
}
