package io.splitwarden.policy;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.site.PolicyFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyTest {
  private static final JobFacts JOB =
      JobFacts.builder("alice", "root.batch.etl")
          .groups(List.of("staff", "analysts"))
          .jobName("nightly, full")
          .inputFormat("org.apache.hadoop.mapred.TextInputFormat")
          .inputPaths(List.of("hdfs://nn:8020/tmp/x", "hdfs://nn:8020/data/logs/day1"))
          .build();

  static Policy policy(String... keysAndValues) {
    Map<String, String> properties = new HashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      properties.put(Policy.PREFIX + keysAndValues[i], keysAndValues[i + 1]);
    }
    return PolicyFiles.parse("site.xml", properties);
  }

  @Test
  void anEmptyPolicyOnlyLogs() {
    Settings settings = policy().settingsFor(JOB);
    assertThat(settings.mode()).isEqualTo(Mode.LOG);
    assertThat(settings.maxMaps()).isEmpty();
    assertThat(settings.maxMergedBytes()).isEqualTo(4L << 30);
    assertThat(settings.rejectOnError()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "256m",
        "256M",
        "256 MB",
        "256MiB",
        " 256 mb\r\n",
        "0.25g",
        "268,435,456",
        "256\u00a0MB"
      })
  void readsSizesAsPeopleTypeThem(String size) {
    assertThat(policy("target-size", size).defaults().targetBytes()).hasValue(256L << 20);
  }

  @Test
  void largeSizesDoNotWrap() {
    assertThat(policy("target-size", "4096m").defaults().targetBytes()).hasValue(4L << 30);
    assertThat(policy("target-size", "8e").problems()).singleElement().asString().contains("8 EiB");
  }

  @Test
  void letterCaseAndBlanksDoNotMatter() {
    Policy policy =
        PolicyFiles.parse(
            "f", Map.of(" Splitwarden.MODE", " Cap\n", "splitwarden.Max-Maps", "1,000"));
    assertThat(policy.problems()).isEmpty();
    assertThat(policy.defaults().mode()).isEqualTo(Mode.CAP);
    assertThat(policy.defaults().maxMaps()).hasValue(1000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mode|capp|did you mean \"cap\"",
        "max-maps|0|from 1 to",
        "max-maps|1.000|whole number",
        "max-maps|99999999999|from 1 to",
        "max-maps|${n}|variable",
        "max-map|5|did you mean splitwarden.max-maps?",
        "max_maps|5|did you mean splitwarden.max-maps?",
        "target-size|1,500m|decimal point",
        "target-size|big|such as",
        "on-error|rejct|did you mean \"reject\"",
        "allow-fewer-output-files|ture|did you mean \"true\"",
        "rules|etl|no key starts with splitwarden.rule.etl.",
        "rule.etl.max-maps|5|not listed in splitwarden.rules",
        "rule.etl.match.queu|a|did you mean splitwarden.rule.etl.match.queue?"
      })
  void aFaultNamesTheFileTheKeyTheValueAndTheFix(String key, String value, String fix) {
    assertThat(policy(key, value).problems())
        .singleElement()
        .asString()
        .contains("site.xml", Policy.PREFIX + key, value, fix);
  }

  @Test
  void aMisspelledProductNameIsAFaultAndOtherKeysAreNot() {
    Policy policy =
        PolicyFiles.parse("f", Map.of("splitwardn.mode", "cap", "mapreduce.job.maps", "2"));
    assertThat(policy.problems()).singleElement().asString().contains("mean splitwarden.mode?");
  }

  @Test
  void onErrorHoldsInABrokenPolicy() {
    assertThat(policy("on-error", "reject", "max-maps", "x").settingsFor(JOB).rejectOnError())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "queue|etl|true",
        "queue|root.batch.*|true",
        "queue|adhoc, etl|true",
        "queue|{adhoc, etl}|true",
        "queue|et|false",
        "user|a*|true",
        "user|bob|false",
        "user|bob alice|true",
        "user|bob;alice|true",
        "queue|root.other.etl|false",
        "group|domain staff|false",
        "input-path|/data/logs/day1/|true",
        "input-path|hdfs:///data/logs/day1/*|true",
        "group|analysts|true",
        "job-name|nightly, *|true",
        "job-name|nightly|false",
        "input-format|TextInputFormat|true",
        "input-format|org.apache.*|true",
        "input-path|/data/*|true",
        "input-path|hdfs://nn:8020/data/*|true",
        "input-path|/logs/*|false"
      })
  void aRuleMatchesByGlob(String fact, String glob, boolean matches) {
    Policy policy = policy("rules", "r", "rule.r.match." + fact, glob);
    assertThat(policy.problems()).isEmpty();
    assertThat(policy.settingsFor(JOB).rule().isPresent()).isEqualTo(matches);
  }

  @Test
  void theFirstRuleThatMatchesInFullWinsAndInheritsTheRest() {
    Settings settings =
        policy(
                "mode",
                "cap",
                "max-maps",
                "10",
                "rules",
                "half,\n Mine, all",
                "rule.half.match.user",
                "alice",
                "rule.half.match.queue",
                "adhoc",
                "rule.mine.match.user",
                "alice",
                "rule.mine.max-maps",
                "none",
                "rule.all.max-maps",
                "1")
            .settingsFor(JOB);
    assertThat(settings.rule()).hasValue("mine");
    assertThat(settings.maxMaps()).isEmpty();
    assertThat(settings.mode()).isEqualTo(Mode.CAP);
  }

  @Test
  void aFullQueueNameFitsAJobThatAsksForTheLeaf() {
    JobFacts job = JobFacts.builder("alice", "etl").build();
    assertThat(policy("rules", "r", "rule.r.match.queue", "root.batch.etl").settingsFor(job).rule())
        .isPresent();
    assertThat(policy("rules", "r", "rule.r.match.queue", "root.batch.*").settingsFor(job).rule())
        .isEmpty();
  }

  @Test
  void aMalformedGlobIsAFault() {
    assertThat(policy("rules", "r", "rule.r.match.job-name", "[etl").problems())
        .singleElement()
        .asString()
        .contains("not a glob");
  }

  @Test
  void tooManyRulesAreOneFault() {
    String names =
        IntStream.rangeClosed(0, Policy.MAX_RULES)
            .mapToObj(i -> "r" + i)
            .collect(Collectors.joining(","));
    assertThat(policy("rules", names).problems())
        .singleElement()
        .asString()
        .contains("at most 1000");
  }

  @Test
  void theHashFollowsThePolicysEntriesAlone() {
    assertThat(PolicyFiles.parse("other", Map.of("splitwarden.mode", "cap", "a.b", "c")).hash())
        .hasSize(16)
        .isEqualTo(policy("mode", "cap").hash())
        .isNotEqualTo(policy("mode", "log").hash());
  }

  @Test
  void theManualListsEveryKey() throws IOException {
    String manual = Files.readString(Path.of("../docs/policy.md"));
    for (String key : Policy.keys()) {
      String own = key.replace("splitwarden.rule.NAME.", Policy.PREFIX);
      assertThat(manual).contains("`" + (key.contains(".match.") ? key : own) + "`");
    }
  }

  @Property(seed = "20270104", tries = 2000)
  void anyValueIsReadOrRefusedInOneLine(
      @ForAll("keys") String key, @ForAll("values") String value) {
    Policy policy =
        PolicyFiles.parse(
            "f", Map.of("splitwarden.rules", "name", key.replace(".rules", ".x"), value));
    assertThat(policy.settingsFor(JOB).maxMaps().orElse(1)).isPositive();
    assertThat(policy.settingsFor(JOB).maxMergedBytes()).isPositive();
    assertThat(policy.problems())
        .allSatisfy(line -> assertThat(line).startsWith("f: ").doesNotContain("\n"));
  }

  @Provide
  Arbitrary<String> keys() {
    return Arbitraries.of(Policy.keys());
  }

  @Provide
  Arbitrary<String> values() {
    return Arbitraries.oneOf(
        Arbitraries.strings().ofMaxLength(60),
        Arbitraries.strings().withChars("0199.,_ -+kmgeib{}[]*\\$\n").ofMaxLength(24));
  }

  @Test
  void manyUnknownKeysAreCountedAndNotAllExplained() {
    String[] keysAndValues =
        IntStream.range(0, 1000)
            .mapToObj(i -> i % 2 == 0 ? "slip" + i : "1")
            .toArray(String[]::new);
    assertThat(policy(keysAndValues).problems())
        .hasSize(21)
        .endsWith("site.xml: 480 more unknown keys");
  }
}
