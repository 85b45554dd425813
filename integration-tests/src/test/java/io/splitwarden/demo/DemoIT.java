package io.splitwarden.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
  @TempDir Path folder;

  @Test
  @Tag("long")
  void runsOnAFolderOfTheUsersFilesAndEndsWithTheComparison() throws Exception {
    for (String name : List.of("a b.txt", "12:30.log", "_notes", "deeper/a b.txt", ".git/HEAD")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "oak elm\n");
    }
    List<Path> classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList();

    ClientRun demo =
        Workspace.local("demo-launch")
            .client()
            .hadoopJars(classPath)
            .startClass(Demo.class.getName(), folder)
            .succeeded();

    assertThat(demo.stdout())
        .containsPattern("stock Hadoop +4 +6 ")
        .containsPattern("Splitwarden +2 +[1-4] ")
        .containsSubsequence(
            "outputs are equal", "\"event\":\"plan\"", "splitwarden compare job_", "granted");
  }

  @Test
  void saysHowManyFilesAreLeftOut() throws IOException {
    for (int file = 0; file < DemoInput.MAX_FILES + 2; file++) {
      Files.writeString(folder.resolve("file-" + file), "oak\n");
    }
    try (var sparse = new RandomAccessFile(folder.resolve("a-huge-one").toFile(), "rw")) {
      sparse.setLength((DemoInput.MAX_MEBIBYTES << 20) + 1);
    }

    assertThat(DemoInput.from(folder).description())
        .startsWith(DemoInput.MAX_FILES + " of your files (3 more are left out");
  }

  @Test
  void refusesAFolderThatIsEmptyOrMissing() {
    for (Path bad : List.of(folder, folder.resolve("missing"))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> DemoInput.from(bad))
          .withMessageContainingAll(bad.toString(), "give a folder");
    }
  }
}
