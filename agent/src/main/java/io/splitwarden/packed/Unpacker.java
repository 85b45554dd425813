package io.splitwarden.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** Reads what a {@link Packer} wrote. Other bytes give a runtime exception or nonsense. */
public final class Unpacker {
  private final byte[] bytes;
  private final List<String> texts = new ArrayList<>();
  private int position;

  public Unpacker(byte[] bytes) {
    this.bytes = bytes;
  }

  public long number() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = bytes[position++];
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  public String text() {
    int index = (int) number();
    if (index == texts.size()) {
      int length = (int) number();
      texts.add(new String(bytes, position, length, UTF_8));
      position += length;
    }
    return texts.get(index);
  }
}
