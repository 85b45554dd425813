package io.splitwarden.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each quick step has the result of the step of Hadoop's that it stands for. */
class QuickStepsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mapred/YarnChild",
        "mapred/Task",
        "fs/RawLocalFileSystem",
        "mapred/MapTask$MapOutputBuffer"
      })
  void eachShortcutFindsItsStep(String inHadoop) throws IOException {
    String name = "org/apache/hadoop/" + inHadoop;
    ClassLoader loader = getClass().getClassLoader();
    try (InputStream in = loader.getResourceAsStream(name + ".class")) {
      byte[] changed = new Shortcuts().transform(loader, name, null, null, in.readAllBytes());

      assertThat(new String(changed, StandardCharsets.ISO_8859_1)).contains("QuickSteps");
    }
  }

  @Test
  void eachTasksJobFileReadsAsHadoopsOwn() throws IOException {
    JobConf job = new JobConf();
    job.set("awkward <&> key", "a\r\n\t]]> \"b\" ${user.name} é 𝄞");
    for (String attempt : new String[] {"first", "second"}) {
      job.set("attempt", attempt);
      ByteArrayOutputStream quick = new ByteArrayOutputStream();
      ByteArrayOutputStream stock = new ByteArrayOutputStream();
      QuickSteps.writeXml(job, quick);
      job.writeXml(stock);

      assertThat(read(quick)).isEqualTo(read(stock)).containsEntry("attempt", attempt);
    }
  }

  @ParameterizedTest
  @CsvSource({"0700, 0755", "2750, 0700", "0755, 1777"})
  void modesChangeAsWithChmod(String before, String mode) throws IOException {
    Path quick = Files.createDirectory(folder.resolve("quick"));
    Path stock = Files.createDirectory(folder.resolve("stock"));
    Shell.execCommand("chmod", before, quick.toString(), stock.toString());

    QuickSteps.execCommand(new String[] {"chmod", mode, quick.toString()});
    Shell.execCommand("chmod", mode, stock.toString());

    assertThat(Files.getAttribute(quick, "unix:mode"))
        .isEqualTo(Files.getAttribute(stock, "unix:mode"));
  }

  @Test
  void aMissingFileHasNoMode() {
    String[] command = {"chmod", "0644", folder.resolve("missing").toString()};

    assertThatIOException().isThrownBy(() -> QuickSteps.execCommand(command));
  }

  @Test
  void aSortBufferIsLentAgainOnlyAfterItsTask() {
    byte[] first = QuickSteps.newSortBuffer(64);
    byte[] second = QuickSteps.newSortBuffer(64);
    QuickSteps.takeBackSortBuffer();

    assertThat(second).isNotSameAs(first).isSameAs(QuickSteps.newSortBuffer(64));
  }

  private static Map<String, String> read(ByteArrayOutputStream xml) {
    Configuration conf = new Configuration(false);
    conf.addResource(new ByteArrayInputStream(xml.toByteArray()));
    return conf.getValByRegex(".*");
  }
}
