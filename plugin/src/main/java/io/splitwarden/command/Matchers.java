package io.splitwarden.command;

import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.PolicyFiles;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** Matches jobs as a rule does, so that a glob means the same in a command as in the policy. */
public final class Matchers {
  private Matchers() {}

  /** The globs go by the last part of a rule's key: {@code user}, {@code queue} and so on. */
  public static Predicate<JobFacts> of(Map<String, String> globs) {
    Map<String, String> rule = new HashMap<>();
    rule.put(Policy.PREFIX + "rules", "filter");
    globs.forEach((fact, glob) -> rule.put(Policy.PREFIX + "rule.filter.match." + fact, glob));
    Policy policy = PolicyFiles.parse("the command line", rule);
    if (!policy.problems().isEmpty()) {
      throw new IllegalArgumentException(policy.problems().get(0));
    }
    return job -> policy.settingsFor(job).rule().isPresent();
  }
}
