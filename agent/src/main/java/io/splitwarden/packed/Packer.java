package io.splitwarden.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;

/** Writes numbers in as few bytes as they need, and each distinct text once. */
public final class Packer {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Map<String, Integer> textNumbers = new HashMap<>();

  /** Seven bits to a byte, lowest first; the top bit says that more follow. */
  public void number(long value) {
    long rest = value;
    while ((rest & ~0x7fL) != 0) {
      bytes.write((int) (rest & 0x7f) | 0x80);
      rest >>>= 7;
    }
    bytes.write((int) rest);
  }

  /** The text's number, and at its first use its length and bytes. */
  public void text(String text) {
    Integer known = textNumbers.putIfAbsent(text, textNumbers.size());
    number(known == null ? textNumbers.size() - 1 : known);
    if (known == null) {
      byte[] encoded = text.getBytes(UTF_8);
      number(encoded.length);
      bytes.write(encoded, 0, encoded.length);
    }
  }

  public byte[] toByteArray() {
    return bytes.toByteArray();
  }
}
