package io.splitwarden.proof.trust;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The list is parsed lazily, so a slip in it would otherwise show only on some user's job. */
class TrustListTest {
  @Test
  void namesOnlyClassesThatExist() {
    List<String> unknown = new ArrayList<>();
    for (String name : TrustList.INSTANCE.sections.keySet()) {
      boolean mayBeAbsent =
          name.endsWith("*")
              || name.startsWith("java/util/Sequenced")
              || name.contains("/logging/log4j/");
      if (!mayBeAbsent && ClassLoader.getSystemResource(name + ".class") == null) {
        unknown.add(name);
      }
    }
    assertThat(unknown).isEmpty();
  }

  @Test
  void givesEveryClassRulesWithKnownEffects() {
    TrustList.INSTANCE.sections.forEach(
        (name, section) -> {
          assertThat(section.lines).as(name).isNotEmpty();
          for (String line : section.lines) {
            assertThat(Section.parse(line.substring(0, line.indexOf(": ")))).as(line).isNotEmpty();
          }
        });
  }
}
