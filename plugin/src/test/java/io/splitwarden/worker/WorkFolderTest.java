package io.splitwarden.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkFolderTest {
  @TempDir Path root;
  @TempDir Path cache;
  private WorkFolder folder;

  @BeforeEach
  void layOut() throws IOException {
    Files.writeString(cache.resolve("words"), "cached");
    Files.createDirectory(root.resolve("tmp"));
    Files.createFile(root.resolve("container_tokens"));
    Files.createSymbolicLink(root.resolve("words"), cache.resolve("words"));
    Files.createSymbolicLink(root.resolve("archive"), cache);
    folder = WorkFolder.open(root);
  }

  @Test
  void deletesAdditionsWithoutFollowingLinks() throws IOException {
    Files.createFile(root.resolve("tmp/scratch"));
    Files.createDirectories(root.resolve("made/deep"));
    Files.createSymbolicLink(root.resolve("made/deep/link"), cache);
    Files.createSymbolicLink(root.resolve("link"), cache);

    folder.tidy();

    assertThat(root.toFile().list())
        .containsOnly("tmp", "container_tokens", "words", "archive", WorkFolder.OWN_FOLDER);
    assertThat(root.resolve("tmp")).isEmptyDirectory();
    assertThat(cache.resolve("words")).hasContent("cached");
  }

  @Test
  void deletesFoldersThatAreLockedOrWhoseNamesAreNotInTheLocale() throws Exception {
    String script = "name=$(printf 'caf\\351'); mkdir -p $name/$name; chmod 0 $name/$name $name";
    ProcessBuilder task = new ProcessBuilder("sh", "-ec", script);
    assertThat(task.directory(root.resolve("tmp").toFile()).start().waitFor()).isZero();

    folder.tidy();

    assertThat(root.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void aLaterJvmRestoresWhatATaskReplacedOrDeleted() throws IOException {
    Files.delete(root.resolve("tmp"));
    Files.delete(root.resolve("archive"));
    Files.delete(root.resolve("words"));
    Files.writeString(root.resolve("words"), "the task's own");

    assertThat(WorkFolder.open(root).damage()).isEmpty();

    assertThat(root.resolve("tmp")).isEmptyDirectory();
    assertThat(root.resolve("words")).hasContent("cached");
    assertThat(root.resolve("archive/words")).hasContent("cached");
  }

  @Test
  void aDeletedFileOfTheNodeManagersCannotBeRestored() throws IOException {
    Files.delete(root.resolve("container_tokens"));

    assertThat(folder.damage()).get().asString().contains("container_tokens");
  }
}
