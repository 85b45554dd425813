package io.splitwarden.site;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.policy.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyFilesTest {
  private static final String SITE =
      """
      <configuration>
        <property><name>splitwarden.max-maps</name><value>
          7
        </value></property>
      </configuration>
      """;

  @TempDir Path folder;

  private Policy read(byte[] bytes) throws IOException {
    Files.write(folder.resolve("mapred-site.xml"), bytes);
    return PolicyFiles.read(folder.toFile());
  }

  @Test
  void readsAFileAsEditorsSaveIt() throws IOException {
    byte[] windows = ("\ufeff" + SITE.replace("\n", "\r\n")).getBytes(UTF_8);
    for (byte[] saved : List.of(SITE.getBytes(UTF_8), windows, SITE.getBytes(UTF_16))) {
      Policy policy = read(saved);
      assertThat(policy.problems()).isEmpty();
      assertThat(policy.defaults().maxMaps()).hasValue(7);
    }
  }

  @Test
  void aFileThatIsHalfWrittenIsAFaultWhereverItEnds() throws IOException {
    for (int end = 0; end < SITE.lastIndexOf('>'); end += 7) {
      assertThat(read(SITE.substring(0, end).getBytes(UTF_8)).problems())
          .singleElement()
          .asString()
          .contains("mapred-site.xml", "not a complete");
    }
  }

  @Test
  void anEmptyConditionIsAFaultAndAnEmptySettingIsTheDefault() throws IOException {
    String site =
        """
     <configuration>
       <property><name>splitwarden.audit.dir</name><value></value></property>
       <property><name>splitwarden.rules</name><value>r</value></property>
       <property><name>splitwarden.rule.r.match.user</name><value></value></property>
     </configuration>
     """;
    Policy policy = read(site.getBytes(UTF_8));
    assertThat(policy.problems()).singleElement().asString().contains("match.user", "empty");
    assertThat(policy.defaults().auditDir()).isEmpty();
  }

  @Test
  void aMissingFileIsAFault() {
    assertThat(PolicyFiles.read(folder.resolve("gone.xml").toFile()).problems())
        .singleElement()
        .asString()
        .contains("gone.xml", "no readable");
  }

  @Test
  void aHugeFileIsRefusedUnread() throws IOException {
    assertThat(read(new byte[(16 << 20) + 1]).problems())
        .singleElement()
        .asString()
        .contains("at most 16 MiB");
  }
}
