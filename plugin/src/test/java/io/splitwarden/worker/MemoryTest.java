package io.splitwarden.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class MemoryTest {
  @Test
  void filesLeftOpenAreAShortageUntilTheyAreClosed(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    Memory memory = new Memory(Long.MAX_VALUE);
    List<InputStream> open = new ArrayList<>();
    while (open.size() < 800) {
      open.add(Files.newInputStream(file));
    }

    assertThat(memory.shortage()).hasValue("earlier tasks left many files open");
    for (InputStream in : open) {
      in.close();
    }
    assertThat(memory.shortage()).isEmpty();
  }

  @Test
  void aContainerSizeThatOneTaskExceedsIsNotEnforced() {
    assertThat(new Memory(1).shortage()).isEmpty();
  }
}
