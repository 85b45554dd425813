package io.splitwarden.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlainTest {
  @Test
  void aJobNameCannotForgeALogLineOrSteerATerminal() {
    assertThat(Plain.line("é\r\nINFO \u001b[2J")).isEqualTo("é\\u000d\\nINFO \\u001b[2J");
  }

  @Test
  void shorteningKeepsCharactersWhole() {
    assertThat(Plain.shortened("ab\ud83d\ude00cdef", 6)).isEqualTo("ab...");
  }

  @Test
  void countsAndSizesReadNaturally() {
    assertThat(Plain.count(1, "map")).isEqualTo("1 map");
    assertThat(Plain.count(1_234_567, "map")).isEqualTo("1,234,567 maps");
    assertThat(Sizes.format(311_349_250)).isEqualTo("296.9 MiB");
    assertThat(Sizes.format(Long.MAX_VALUE)).isEqualTo("8 EiB");
  }
}
