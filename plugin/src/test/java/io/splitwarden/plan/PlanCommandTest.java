package io.splitwarden.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.cli.Invocation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanCommandTest {
  private static final String SPLIT = "-Dmapreduce.input.fileinputformat.split.";
  private static final String OLD_API = "--input-format=org.apache.hadoop.mapred.TextInputFormat";
  private static final long LARGE = 311_349_250;

  @TempDir Path folder;
  private Path in;

  @BeforeEach
  void makeInputFolder() throws IOException {
    in = Files.createDirectory(folder.resolve("in"));
  }

  private void sparseFile(String name, long length) throws IOException {
    try (var file = new RandomAccessFile(in.resolve(name).toFile(), "rw")) {
      file.setLength(length);
    }
  }

  private void smallFiles(int count) throws IOException {
    for (int file = 0; file < count; file++) {
      sparseFile("small-" + file, 4096);
    }
  }

  private String policy(String... keysAndValues) throws IOException {
    Configuration policy = new Configuration(false);
    for (int i = 0; i < keysAndValues.length; i += 2) {
      policy.set("splitwarden." + keysAndValues[i], keysAndValues[i + 1]);
    }
    try (OutputStream out = Files.newOutputStream(folder.resolve("policy.xml"))) {
      policy.writeXml(out);
    }
    return "-conf=" + folder.resolve("policy.xml");
  }

  private Invocation plan(String... options) {
    List<String> line = new ArrayList<>(List.of("plan", in.toString()));
    line.addAll(List.of("-Dfs.file.impl.disable.cache=true", "-Dfs.local.block.size=134217728"));
    List.of(options).stream().filter(option -> !option.isEmpty()).forEach(line::add);
    return Invocation.of(line.toArray());
  }

  private static int mapCount(String side, Invocation plan) {
    return plan.json().getAsJsonObject(side).get("maps").getAsInt();
  }

  @ParameterizedTest
  @CsvSource({
    "large,    false, 0,         ,      ,   3,     3,  set by the block size,  set by the block size",
    "large,    false, 301349250, 10000, ,   1,     1,  min beats max,          1.1 split sizes",
    "large,    false, 157286400, 10000, ,   2,     2,  minsize=157286400,      minsize=157286400",
    "large,    true,  157286400, 10000, ,   3,     3,  never share a split,    never share a split",
    "large,    false, 0,         ,      10, 3,     10, new API ignores,        cannot lower",
    "large,    false, 0,         10000, ,   31135, 3,  look like a slip,       old API ignores",
    "large.gz, false, 0,         10000, 10, 1,     1,  cannot be split,        cannot be split"
  })
  void countsAndExplainsAsHadoopSplits(
      String name,
      boolean withSmall,
      long min,
      Long max,
      Integer hint,
      int newMaps,
      int oldMaps,
      String newWhy,
      String oldWhy)
      throws IOException {
    sparseFile(name, LARGE);
    smallFiles(withSmall ? 1 : 0);
    String minSize = SPLIT + "minsize=" + min;
    String maxSize = max == null ? "" : SPLIT + "maxsize=" + max;
    String maps = hint == null ? "" : "-Dmapreduce.job.maps=" + hint;

    assertThat(mapCount("before", plan(minSize, maxSize, maps, "--json"))).isEqualTo(newMaps);
    assertThat(plan(minSize, maxSize, maps).out()).contains(newWhy);
    assertThat(mapCount("before", plan(minSize, maxSize, maps, OLD_API, "--json")))
        .isEqualTo(oldMaps);
    assertThat(plan(minSize, maxSize, maps, OLD_API).out()).contains(oldWhy);
  }

  @Test
  void aCapShowsWhichFilesGoToWhichMap() throws IOException {
    smallFiles(6);
    String cap = policy("mode", "cap", "max-maps", "2");

    Invocation json = plan(cap, "--maps", "--json");
    assertThat(mapCount("after", json)).isEqualTo(2);
    assertThat(json.json().getAsJsonArray("maps"))
        .hasSize(2)
        .allMatch(map -> map.getAsJsonObject().getAsJsonArray("splits").size() == 3);
    assertThat(plan(cap, "--maps").out())
        .contains("Action merge", "Merge: yes", "Map 1: 3 splits, 12 KiB", "small-5:0+4096")
        .containsPattern("from 4 KiB +6 +#{20} +0\n +from 8 KiB +0 +2 +#{20}");
  }

  @Test
  void aJobThatWouldBeRefusedIsAFinding() throws IOException {
    smallFiles(3);
    Invocation byPolicy = plan(policy("mode", "cap", "reject-above", "2"));
    Invocation byHadoop = plan("-Dmapreduce.job.max.map=2");

    assertThat(List.of(byPolicy.status(), byHadoop.status())).containsOnly(1);
    assertThat(byPolicy.out()).contains("Splitwarden would reject it", "reject-above");
    assertThat(byHadoop.out()).contains("mapreduce.job.max.map=2");
  }

  @Test
  void aSizeThatWouldFillTheHeapIsNamedAndNotTried() throws IOException {
    sparseFile("huge", 1L << 40);
    Invocation outcome = plan(SPLIT + "maxsize=1");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out()).contains("maxsize=1 (the command line)");
  }

  @Test
  void withNoClusterOnlyTheQueueIsMissing() throws IOException {
    smallFiles(3);
    try (Socket notListening = new Socket()) {
      notListening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      Invocation outcome =
          plan(
              "-Dmapreduce.framework.name=yarn",
              "-Dyarn.resourcemanager.address=127.0.0.1:" + notListening.getLocalPort(),
              "-Dmapreduce.map.memory.mb=300");

      assertThat(outcome.status()).isZero();
      assertThat(outcome.out())
          .containsPattern("Maps +3 +3 +3 +300 MB, 1 vcore +1,024 MB, 1 vcore")
          .containsPattern("capacity is not known: .*Connection refused");
    }
  }

  @Test
  void aFileNameCannotControlTheTerminal() throws IOException {
    sparseFile("a\u001b[2Jb", 1);
    assertThat(plan("--maps").out()).doesNotContain("\u001b").contains("a\\u001b[2Jb");
  }

  @Test
  void aSubfolderIsNamedWithTheFix() throws IOException {
    Files.createDirectory(in.resolve("day-1"));
    sparseFile("day-1/part", 10);

    for (Invocation outcome : List.of(plan(), plan(OLD_API))) {
      assertThat(outcome.out() + outcome.err()).contains("day-1 is a folder", "recursive=true");
    }
    assertThat(plan("-Dmapreduce.input.fileinputformat.input.dir.recursive=true").out())
        .contains("1 split from 1 file of 10 B");
  }

  @Test
  void commasSeparatePathsUnlessTheyAreInANameOrAGlob() throws IOException {
    for (String name : List.of("a", "b", "c,d")) {
      Files.writeString(folder.resolve(name), "text");
    }

    assertThat(mapCount("before", plan(folder + "/a,file:" + folder + "/b", "--json")))
        .isEqualTo(2);
    assertThat(mapCount("before", plan(folder + "/{a,b}", "--json"))).isEqualTo(2);
    assertThat(mapCount("before", plan(folder + "/c,d", "--json"))).isEqualTo(1);
  }

  @Test
  void aCombiningFormatWithNoLimitIsToldHowToGetMoreMaps() throws IOException {
    smallFiles(3);
    assertThat(
            plan("--input-format=org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat")
                .out())
        .contains("1 split from", "For more maps, set");
  }

  @Test
  void anOutputFolderThatExistsIsNamed() {
    String output = "-Dmapreduce.output.fileoutputformat.outputdir=" + folder;

    assertThat(plan(output).out()).contains(folder + " exists");
    assertThat(plan(output + "/new").out()).doesNotContain("exists");
  }

  @Test
  void noInputIsAPlanOfNoMaps() {
    assertThat(mapCount("after", plan("--json"))).isZero();
    assertThat(plan().out()).contains("found no input");
  }

  @ParameterizedTest
  @CsvSource({
    "--input-format=com.acme.Missing, -libjars",
    "--input-format=java.lang.String, not an InputFormat",
    "-Dmapreduce.input.fileinputformat.split.maxsize=64m, maxsize=64m (from the command line)",
    "/no/such/folder, does not exist"
  })
  void badInputIsOneClearLine(String option, String error) {
    Invocation outcome = plan(option);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(error).hasLineCount(1);
    assertThat(outcome.out()).isEmpty();
  }

  @Test
  void aBrokenPolicyIsAnError() throws IOException {
    Invocation outcome = plan(policy("max-mpas", "2"));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("policy.xml", "max-mpas", "max-maps");
  }
}
