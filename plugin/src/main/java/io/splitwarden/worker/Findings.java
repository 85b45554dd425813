package io.splitwarden.worker;

import java.util.Optional;

/** Runs checks in order, up to the first that finds something. */
final class Findings {
  /** Says what is wrong, if anything is. */
  interface Check {
    Optional<String> run() throws Exception;
  }

  private Findings() {}

  static Optional<String> first(Check... checks) throws Exception {
    for (Check check : checks) {
      Optional<String> finding = check.run();
      if (finding.isPresent()) {
        return finding;
      }
    }
    return Optional.empty();
  }
}
