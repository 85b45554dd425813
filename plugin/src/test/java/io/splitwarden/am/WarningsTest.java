package io.splitwarden.am;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WarningsTest {
  @Test
  void keepsTheFirstTwentyThatDifferAndShortensThem() {
    Warnings warnings = new Warnings();
    for (int i = 0; i < 100; i++) {
      warnings.add(i / 2 + " " + "x".repeat(1001));
    }

    assertThat(warnings.all()).hasSize(20).allMatch(text -> text.length() == 1000);
    assertThat(warnings.all().get(19)).startsWith("19 ");
  }
}
