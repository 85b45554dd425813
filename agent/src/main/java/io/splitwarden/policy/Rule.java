package io.splitwarden.policy;

import java.util.Map;
import java.util.function.Predicate;

/** Settings for the jobs that meet every condition. */
final class Rule {
  final Settings settings;
  private final Map<MatchKey, Predicate<String>> conditions;

  Rule(Map<MatchKey, Predicate<String>> conditions, Settings settings) {
    this.conditions = conditions;
    this.settings = settings;
  }

  boolean matches(JobFacts job) {
    return conditions.entrySet().stream()
        .allMatch(each -> each.getKey().candidates(job).stream().anyMatch(each.getValue()));
  }
}
