package io.splitwarden.policy;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;

/** Finds the word that someone meant. */
final class Spelling {
  private static final int LONGEST_COMPARED = 200;

  private Spelling() {}

  static String nearest(String typed, Collection<String> words) {
    return Collections.min(words, Comparator.comparingInt(word -> distance(typed, word)));
  }

  /** The fewest single-letter insertions, deletions and changes between two words. */
  static int distance(String typed, String word) {
    int[] row = new int[word.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 0; i < Math.min(typed.length(), LONGEST_COMPARED); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int changed = diagonal + (typed.charAt(i) == word.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(changed, 1 + Math.min(row[j], row[j - 1]));
      }
    }
    return row[word.length()];
  }
}
