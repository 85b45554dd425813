package io.splitwarden.doctor;

import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.Mode;
import io.splitwarden.policy.Policy;
import io.splitwarden.policy.Settings;
import io.splitwarden.text.Plain;
import java.util.StringJoiner;

/** Whether the policy can be read, and what it means for one job. */
final class PolicyChecks {
  private PolicyChecks() {}

  static Findings run(Policy policy, JobFacts job) {
    Findings findings = new Findings("policy");
    if (!policy.problems().isEmpty()) {
      String meanwhile =
          policy.defaults().rejectOnError() ? "are rejected" : "run as on stock Hadoop";
      policy
          .problems()
          .forEach(
              problem -> findings.fail(problem, "correct the file; until then jobs " + meanwhile));
      return findings;
    }
    if (policy.entries().isEmpty()) {
      findings.ok(policy.source() + ": no key is set, so jobs are only logged");
    } else {
      String rules = Plain.count(policy.allSettings().size() - 1, "rule");
      findings.ok(policy.source() + " is valid: " + rules + ", hash " + policy.hash());
    }
    checkEffect(policy.defaults(), findings);
    findings.ok(describe(job, policy.settingsFor(job)));
    return findings;
  }

  private static void checkEffect(Settings settings, Findings findings) {
    boolean hasLimit = settings.maxMaps().isPresent() || settings.rejectAbove().isPresent();
    if (settings.mode() == Mode.CAP && !hasLimit) {
      findings.warn(
          "the mode is cap, but a job that no rule matches has no limit",
          "set splitwarden.max-maps, unless that is meant");
    }
  }

  private static String describe(JobFacts job, Settings settings) {
    StringJoiner values = new StringJoiner(", ");
    values.add("mode " + settings.mode().label());
    settings.maxMaps().ifPresent(maps -> values.add("max-maps " + maps));
    settings.rejectAbove().ifPresent(maps -> values.add("reject-above " + maps));
    String groups = job.groups().isEmpty() ? "" : " (in " + String.join(", ", job.groups()) + ")";
    return String.format(
        "user %s%s in queue %s gets %s: %s",
        job.user(), groups, job.queue(), settings.ruleDescription(), values);
  }
}
