package io.splitwarden.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/**
 * The benchmark's command line.
 *
 * @param contestants empty for each scenario's own
 * @param definitions {@code KEY=VALUE} settings for every client's site files
 */
record BenchOptions(
    List<Scenario> scenarios,
    List<Contestant> contestants,
    int runs,
    double scale,
    int slots,
    int cap,
    List<String> definitions) {

  static final String USAGE =
      """
      Usage: splitwarden bench [OPTIONS] [SCENARIO...]
      Runs each scenario (default: all) and prints Markdown tables.

        --contestants A,B  Who runs the jobs. Default: each scenario's own.
        --runs N           Runs of each job, of which the median counts. Default: 3.
                           A job that takes over a minute runs once, as does growth.
        --scale F          Multiplies the size of every input. Default: 1.
        --slots N          Task containers that fit beside the AM. Default: 2.
        --cap N            The max-maps of cap, reuse and combine-at-cap. Default: 2.
        -D KEY=VALUE       A Hadoop or policy setting for every contestant.

      Scenarios:   %s
      Contestants: %s

      Example: splitwarden bench files-1000 --contestants combine,rebalance --runs 5
      """
          .formatted(labels(Scenario.values()), labels(Contestant.values()));

  static BenchOptions parse(String... args) throws ParseException {
    Options options = new Options().addOption("D", true, "");
    for (String name : List.of("contestants", "runs", "scale", "slots", "cap")) {
      options.addOption(null, name, true, "");
    }
    CommandLine line = new DefaultParser().parse(options, args);
    List<String> definitions = line.hasOption("D") ? List.of(line.getOptionValues("D")) : List.of();
    if (!definitions.stream().allMatch(definition -> definition.indexOf('=') > 0)) {
      throw new ParseException("-D takes KEY=VALUE, not " + definitions);
    }
    List<Scenario> scenarios = named(line.getArgList(), Scenario.values());
    return new BenchOptions(
        scenarios.isEmpty() ? List.of(Scenario.values()) : scenarios,
        named(List.of(line.getOptionValue("contestants", "").split(",")), Contestant.values()),
        (int) Math.ceil(positive(line, "runs", "3")),
        positive(line, "scale", "1"),
        (int) Math.ceil(positive(line, "slots", "2")),
        (int) Math.ceil(positive(line, "cap", "2")),
        definitions);
  }

  /** A count at this scale; at least one. */
  int scaled(int count) {
    return (int) Math.max(1, Math.round(count * scale));
  }

  private static double positive(CommandLine line, String name, String unset) {
    String value = line.getOptionValue(name, unset).strip();
    if (!value.matches("\\d*\\.?\\d+") || Double.parseDouble(value) == 0) {
      throw new IllegalArgumentException("--" + name + " takes a number above 0, not " + value);
    }
    return Double.parseDouble(value);
  }

  private static <E extends Enum<E>> List<E> named(List<String> names, E[] all) {
    return names.stream()
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .map(
            name ->
                Arrays.stream(all)
                    .filter(each -> label(each).equalsIgnoreCase(name))
                    .findAny()
                    .orElseThrow(
                        () -> new IllegalArgumentException(name + " is none of " + labels(all))))
        .toList();
  }

  static String label(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static String labels(Enum<?>[] all) {
    return Arrays.stream(all).map(BenchOptions::label).collect(Collectors.joining(" "));
  }
}
