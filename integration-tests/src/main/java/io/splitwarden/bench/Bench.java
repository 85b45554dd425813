package io.splitwarden.bench;

import java.util.List;
import org.apache.commons.cli.ParseException;

/** {@code bin/splitwarden bench}: Splitwarden and its peers in one run, on the same input. */
public final class Bench {
  private Bench() {}

  public static void main(String[] args) {
    // The cluster's daemons leave threads that would keep the JVM alive.
    System.exit(run(args));
  }

  private static int run(String[] args) {
    if (List.of(args).contains("--help") || List.of(args).contains("-h")) {
      System.out.print(BenchOptions.USAGE);
      return 0;
    }
    BenchOptions options;
    try {
      options = BenchOptions.parse(args);
    } catch (ParseException | IllegalArgumentException e) {
      System.err.println("splitwarden bench: " + e.getMessage());
      return 2;
    }
    try (Arena arena = new Arena(options)) {
      for (Scenario scenario : options.scenarios()) {
        scenario.run(arena);
      }
      return 0;
    } catch (Exception e) {
      System.err.println("splitwarden bench: " + e);
      return 1;
    }
  }
}
