package io.splitwarden.harness;

import java.util.List;
import java.util.Random;

/** Repeatable text for input files. */
public final class SampleText {
  private static final List<String> WORDS =
      List.of(
          "alder",
          "ash",
          "aspen",
          "beech",
          "birch",
          "cedar",
          "cherry",
          "chestnut",
          "elm",
          "fir",
          "hawthorn",
          "hazel",
          "holly",
          "juniper",
          "larch",
          "lime",
          "maple",
          "oak",
          "pine",
          "poplar",
          "rowan",
          "spruce",
          "walnut",
          "willow",
          "yew");

  private SampleText() {}

  /** Lines of six words, about 40 bytes each. The same seed gives the same text. */
  public static String lines(long seed, int count) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int word = 1; word <= count * 6; word++) {
      text.append(WORDS.get(random.nextInt(WORDS.size()))).append(word % 6 == 0 ? '\n' : ' ');
    }
    return text.toString();
  }
}
