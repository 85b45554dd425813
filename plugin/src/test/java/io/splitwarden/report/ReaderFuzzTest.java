package io.splitwarden.report;

import static io.splitwarden.report.SampleAudit.at;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.splitwarden.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens to a real record, it is used or it is counted, and the report goes on. */
class ReaderFuzzTest {
  private static final int LINES = 1500;
  private static final List<String> ODD_VALUES =
      List.of(
          "null",
          "\"\"",
          "\"x\"",
          "[]",
          "[null]",
          "{}",
          "{\"a\":null}",
          "true",
          "0",
          "-1",
          "1e400",
          "2147483647",
          "-2147483648",
          "9223372036854775807",
          "-9223372036854775808",
          "0.5",
          "\"+999999999-12-31T00:00:00Z\"",
          "\"+200000000-01-01T00:00:00Z\"",
          "\"-200000000-01-01T00:00:00Z\"",
          "\"%s\\ud800\"");

  @TempDir Path scratch;

  @Test
  void oneSeed() throws IOException {
    fuzz(1);
  }

  @Test
  @Tag("long")
  void manySeeds() throws IOException {
    for (long seed : LongStream.rangeClosed(2, 100).toArray()) {
      fuzz(seed);
    }
  }

  private void fuzz(long seed) throws IOException {
    Random random = new Random(seed);
    List<String> real = Files.readAllLines(Path.of("src/test/resources/audit/format-1.jsonl"));
    Path folder = Files.createDirectories(scratch.resolve("seed" + seed));
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < LINES; i++) {
      // Pairs share a job, and no two lines are revisions of one record.
      JsonObject record = JsonParser.parseString(real.get(i % real.size())).getAsJsonObject();
      record.addProperty("jobId", SampleAudit.id(i / 2));
      record.addProperty("recordId", "%x".formatted(random.nextLong()));
      lines.add(i % 4 == 0 ? garbled(record.toString(), random) : mistyped(record, random));
    }
    Files.write(folder.resolve("fuzz.jsonl"), lines.stream().map(ReaderFuzzTest::ascii).toList());

    Path page = scratch.resolve("page.html");
    Invocation json =
        Invocation.of(
            "report",
            "--audit-dir",
            folder,
            "--json",
            "--html",
            page,
            "--policy",
            "../conf/queues");
    long used = Long.parseLong(at(json.json(), "records").get(0));
    long counted =
        json.json().getAsJsonObject("problemCounts").asMap().values().stream()
            .mapToLong(JsonElement::getAsLong)
            .sum();
    assertThat(used + counted).as("seed %d", seed).isEqualTo(LINES);
    assertThat(List.of(used, counted)).allMatch(count -> count > LINES / 10);
    assertThat(Invocation.of("report", "--audit-dir", folder).err()).isEmpty();
    assertThat(Invocation.of("report", "--audit-dir", folder, "--csv").status()).isZero();
  }

  private static String mistyped(JsonObject record, Random random) {
    JsonObject parent = record;
    while (true) {
      List<String> names = new ArrayList<>(parent.keySet());
      String name = names.get(random.nextInt(names.size()));
      JsonElement value = parent.get(name);
      if (!value.isJsonObject() || value.getAsJsonObject().size() == 0 || random.nextInt(4) == 0) {
        parent.add(name, JsonParser.parseString(ODD_VALUES.get(random.nextInt(ODD_VALUES.size()))));
        return record.toString();
      }
      parent = value.getAsJsonObject();
    }
  }

  private static String garbled(String line, Random random) {
    int at = 1 + random.nextInt(line.length() - 1);
    String rest = line.substring(Math.min(line.length(), at + random.nextInt(3)));
    return line.substring(0, at)
        + (random.nextBoolean() ? "" : (char) (32 + random.nextInt(95)) + rest);
  }

  private static String ascii(String line) {
    return line.replace("\ud800", "\\ud800");
  }
}
