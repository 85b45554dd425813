package io.splitwarden.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.harness.Build;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The jar joins other people's class paths, so it must bring nothing that could clash. */
class JarContentsIT {
  private static final int JAVA_8 = 52;

  private static Map<String, byte[]> entries;

  @BeforeAll
  static void readTheJar() throws IOException {
    entries = new TreeMap<>();
    try (JarFile jar = new JarFile(Build.splitwardenJar().toFile())) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (!entry.isDirectory()) {
          entries.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
        }
      }
    }
  }

  @Test
  void everythingIsUnderOurOwnNames() {
    assertThat(entries.keySet())
        .contains(
            "io/splitwarden/shaded/bytebuddy/asm/Advice.class",
            "io/splitwarden/shaded/gson/Gson.class")
        .allMatch(
            name ->
                name.matches(
                    "io/splitwarden/.*|META-INF/(services/io\\.splitwarden\\..*|MANIFEST.MF|LICENSE.*|NOTICE.*|licenses/.*)"));
  }

  @Test
  void everyClassLoadsOnJava8() {
    assertThat(classes())
        .isNotEmpty()
        .allSatisfy(
            name ->
                assertThat(ByteBuffer.wrap(entries.get(name)).getShort(6))
                    .as(name)
                    .isLessThanOrEqualTo((short) JAVA_8));
  }

  /** Hadoop's versions bring different ones of these, and its shaded client none. */
  @Test
  void noClassLinksAgainstALibraryThatAHadoopMayLack() {
    var foreign =
        Pattern.compile(
            "(?<![a-z/])L?(com/google/(common|gson|protobuf)|org/apache/(commons|log4j|hadoop/thirdparty)|net/bytebuddy|org/objectweb)/[\\w/]+;");
    assertThat(classes())
        .filteredOn(name -> foreign.matcher(new String(entries.get(name), ISO_8859_1)).find())
        .isEmpty();
  }

  private static List<String> classes() {
    return entries.keySet().stream().filter(name -> name.endsWith(".class")).toList();
  }
}
