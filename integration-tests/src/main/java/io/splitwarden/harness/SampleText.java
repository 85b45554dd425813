package io.splitwarden.harness;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;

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

  private static final int VOCABULARY = 100_000;

  private SampleText() {}

  /** Lines of six words, about 40 bytes each. The same seed gives the same text. */
  public static String lines(long seed, int count) {
    return lines(seed, count, random -> WORDS.get(random.nextInt(WORDS.size())));
  }

  /** The same, of 100,000 made-up words that are used as often as Zipf's law has it for prose. */
  public static String prose(long seed, int count) {
    return lines(seed, count, random -> spelling((int) Math.pow(VOCABULARY, random.nextDouble())));
  }

  private static String spelling(int rank) {
    SplittableRandom letters = new SplittableRandom(rank);
    StringBuilder word = new StringBuilder();
    for (int left = letters.nextInt(3, 10); left > 0; left--) {
      word.append((char) letters.nextInt('a', 'z' + 1));
    }
    return word.toString();
  }

  private static String lines(long seed, int count, Function<Random, String> words) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int word = 1; word <= count * 6; word++) {
      text.append(words.apply(random)).append(word % 6 == 0 ? '\n' : ' ');
    }
    return text.toString();
  }
}
