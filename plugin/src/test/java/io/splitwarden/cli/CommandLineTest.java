package io.splitwarden.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.command.Commands;
import io.splitwarden.command.Moments;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class CommandLineTest {
  @TempDir Path folder;

  static Stream<String> commands() {
    return Main.commandLine().getSubcommands().keySet().stream()
        .filter(name -> !name.equals("help"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpHasExamplesAndTheManualHasEveryOption(String command) throws IOException {
    Invocation help = Invocation.of(command, "--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("--json", "Examples:\n  splitwarden " + command);

    String manual = Files.readString(Path.of("../docs/commands.md"));
    Path ownPage = Path.of("../docs", command + ".md");
    String pages = manual + (Files.exists(ownPage) ? Files.readString(ownPage) : "");
    assertThat(manual).contains("`" + command);
    assertThat(Main.commandLine().getSubcommands().get(command).getCommandSpec().options())
        .allSatisfy(option -> assertThat(option.names()).anyMatch(n -> pages.contains("`" + n)));
  }

  @Test
  void aLineThatNamesACommandBuildsNoOtherAndHelpKnowsThemAll() {
    assertThat(Main.commandLine("plan", "report").getSubcommands()).containsOnlyKeys("plan");
    assertThat(Invocation.of("--help").out()).contains(commands().toList());
    assertThat(Invocation.of("help", "compact").out()).contains("--expire");
  }

  @Test
  void genericOptionsStandAnywhereInEitherSpelling() throws IOException {
    String setting = "splitwarden.audit.dir=" + folder;
    Path site = folder.resolve(".site.xml");
    Files.writeString(
        site,
        "<configuration><property><name>splitwarden.audit.dir</name><value>%s</value></property></configuration>"
            .formatted(folder));

    assertThat(
            Stream.of(
                Invocation.of("report", "-D", setting, "--top", 3, "-fs", "file:///"),
                Invocation.of("report", "--top", 3, "-D" + setting),
                Invocation.of("report", "--top=3", "-conf", site)))
        .allSatisfy(run -> assertThat(run.out()).startsWith("Audit folder: file:" + folder));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "reprot | Did you mean: splitwarden report",
        "report --sinse 7d | --since",
        "report --since 3m | '3m' is not an age",
        "report --since 01/02/2026 | a day (2026-01-31)",
        "report --since 1d --until 2d | is not before --until",
        "report --csv --json | give one of them",
        "report -D nothing | -D must be followed by KEY=VALUE",
        "report -conf nonesuch.xml | -conf nonesuch.xml: there is no such file",
        "report --html nonesuch/page.html | name a file in a folder that exists",
        "report --policy nonesuch.xml | nonesuch.xml: no readable policy file",
        "report --user [ | match.user",
        "report --audit-dir nonesuch | there is no audit folder at file:",
        "compact --audit-dir nonesuch | there is no audit folder at file:",
      })
  void aMistakeGivesStatus2AndAShortMessage(String line, String message) {
    Invocation run = Invocation.of((Object[]) line.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message).doesNotContain("Exception");
    assertThat(run.err().lines()).hasSizeLessThanOrEqualTo(3);
  }

  @Test
  void anErrorIsShownThoughStandardErrorWasSwappedDuringTheStart() {
    PrintStream real = System.err;
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
    CommandLine line;
    try {
      line = Main.commandLine("report");
    } finally {
      System.setErr(real);
    }
    StringWriter err = new StringWriter();
    PrintWriter out = new PrintWriter(new StringWriter());

    Commands.run(line, out, new PrintWriter(err), "report", "--audit-dir", "nonesuch");

    assertThat(err.toString()).contains("there is no audit folder");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "<configuration><property>", "key=value"})
  void aSiteFileThatIsNoXmlIsNamed(String text) throws IOException {
    Path site = Files.writeString(folder.resolve("site.xml"), text);

    Invocation run = Invocation.of("report", "-conf", site);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("not a complete Hadoop configuration file", site.toString());
    assertThat(run.err().lines()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "2026-01-31, 2026-01-31T00:00:00Z, 2026-02-01T00:00:00Z",
    "' 2026-01-31 18:05 ', 2026-01-31T18:05:00Z, 2026-01-31T18:05:00Z",
    "2026-01-31t18:05:07+02:00, 2026-01-31T16:05:07Z, 2026-01-31T16:05:07Z"
  })
  void readsDaysAndTimes(String typed, Instant start, Instant end) {
    assertThat(new Moments.Start().convert(typed)).isEqualTo(start);
    assertThat(new Moments.End().convert(typed)).isEqualTo(end);
  }

  @ParameterizedTest
  @CsvSource({"7d, P7D", "7 Days, P7D", "2w, P14D", "12H, PT12H", "30min ago, PT30M", "0s, PT0S"})
  void readsAges(String typed, Duration age) {
    Instant earliest = Instant.now().minus(age);

    assertThat(new Moments.Start().convert(typed)).isBetween(earliest, Instant.now().minus(age));
  }
}
