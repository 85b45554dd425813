package io.splitwarden.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovableFolderTest {
  @TempDir Path parent;

  @BeforeEach
  void renameTwice() throws IOException {
    Path home = Files.createDirectory(parent.resolve("home"));
    Files.writeString(home.resolve("file"), "kept");
    MovableFolder folder = new MovableFolder(home, "home");
    folder.renameTo("first");
    folder.renameTo("second");
  }

  @Test
  void everyEarlierNameLeadsToTheLatest() {
    assertEveryNameLeadsTo("second");
  }

  @Test
  void aLaterJvmKnowsTheUsedNamesAndFindsTheWayHome() throws IOException {
    MovableFolder folder = new MovableFolder(parent.resolve("second"), "home");
    folder.moveHome();
    folder.moveHome();

    assertEveryNameLeadsTo("home");
    assertThat(List.of("first", "second", "third")).filteredOn(folder::isTaken).hasSize(2);
  }

  private void assertEveryNameLeadsTo(String real) {
    for (String name : List.of("home", "first", "second")) {
      assertThat(parent.resolve(name).resolve("file")).hasContent("kept");
      assertThat(Files.isSymbolicLink(parent.resolve(name))).isEqualTo(!name.equals(real));
    }
  }
}
