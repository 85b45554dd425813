package io.splitwarden.doctor;

import io.splitwarden.command.Matchers;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.ImpatientYarn;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.site.QueueCapacity;
import io.splitwarden.text.Failures;
import io.splitwarden.text.Plain;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.QueueInfo;
import org.apache.hadoop.yarn.client.api.YarnClient;

/** Whether YARN answers, and has the queues that the policy names. */
final class ClusterChecks {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private ClusterChecks() {}

  static Findings run(Configuration conf, Policy policy, String queue) {
    Findings findings = new Findings("cluster");
    if (!JobDescriptions.runsOnYarn(conf)) {
      findings.warn(
          "mapreduce.framework.name is not yarn, so jobs run locally and have no containers",
          "to check a cluster, point HADOOP_CONF_DIR at its configuration");
      return findings;
    }
    try {
      List<String> queues =
          ImpatientYarn.ask(conf, PATIENCE, YarnClient::getAllQueues).stream()
              .map(QueueInfo::getQueueName)
              .collect(Collectors.toList());
      findings.ok("the ResourceManager answers");
      checkQueue(conf, queue, queues, findings);
      if (policy.problems().isEmpty()) {
        checkRules(policy, queues, findings);
      }
    } catch (IOException e) {
      findings.fail(
          "the ResourceManager does not answer: " + Failures.describe(e),
          "start it, or correct yarn.resourcemanager.address in yarn-site.xml; under Kerberos, kinit");
    }
    return findings;
  }

  private static void checkQueue(
      Configuration conf, String queue, List<String> queues, Findings findings) {
    try {
      QueueCapacity capacity = QueueCapacity.require(conf, queue, PATIENCE);
      findings.ok(
          String.format(
              "queue %s has room for %s at once, on %s",
              queue, Plain.count(capacity.slots(), "map"), Plain.count(capacity.nodes(), "node")));
    } catch (IOException e) {
      findings.fail(
          "queue " + queue + " cannot run a job: " + Failures.describe(e),
          "see that NodeManagers run, and give --queue one of " + listed(queues));
    }
  }

  private static void checkRules(Policy policy, List<String> queues, Findings findings) {
    policy
        .entries()
        .forEach(
            (key, globs) -> {
              if (key.endsWith(".match.queue") && !matchesAny(globs, queues)) {
                findings.warn(
                    key + " = " + globs + " matches none of YARN's queues: " + listed(queues),
                    "correct it, unless the queue is made on demand");
              }
            });
  }

  // YARN may give a queue's last name only, which a glob on the whole path cannot be held against.
  private static boolean matchesAny(String globs, List<String> queues) {
    Predicate<JobFacts> rule = Matchers.of(Collections.singletonMap("queue", globs));
    return globs.replace("root.", "").contains(".")
        || queues.stream().anyMatch(queue -> rule.test(JobFacts.builder("", queue).build()));
  }

  private static String listed(List<String> queues) {
    return Plain.shortened(String.join(", ", queues), 300);
  }
}
