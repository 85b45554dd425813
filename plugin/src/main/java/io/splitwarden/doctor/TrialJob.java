package io.splitwarden.doctor;

import io.splitwarden.policy.JobFacts;
import io.splitwarden.site.JobDescriptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe a job, to see which rule it would get. */
final class TrialJob {
  @Option(
      names = "--user",
      order = 10,
      paramLabel = "NAME",
      description = "Show the rule for this user. Default: you.")
  private @Nullable String user;

  @Option(
      names = "--queue",
      order = 11,
      paramLabel = "NAME",
      description = "Show the rule for this queue. Default: mapreduce.job.queuename.")
  private @Nullable String queue;

  @Option(
      names = "--group",
      order = 12,
      paramLabel = "NAME",
      split = ",",
      description = "The user's groups. Default: as Hadoop looks them up on this host.")
  private final List<String> groups = new ArrayList<>();

  @Option(names = "--job-name", order = 13, paramLabel = "NAME", description = "The job's name.")
  private String jobName = "";

  @Option(
      names = "--input-format",
      order = 14,
      paramLabel = "CLASS",
      description = "The job's input format.")
  private String inputFormat = "";

  @Option(
      names = "--input-path",
      order = 15,
      paramLabel = "PATH",
      description = "One of the job's input paths.")
  private final List<String> inputPaths = new ArrayList<>();

  JobFacts facts(Configuration conf) throws IOException {
    JobFacts.Builder facts = JobDescriptions.facts(conf).toBuilder();
    if (user != null) {
      UserGroupInformation named = UserGroupInformation.createRemoteUser(user.trim());
      facts.user(named.getShortUserName()).groups(Arrays.asList(named.getGroupNames()));
    }
    if (queue != null) {
      facts.queue(queue.trim());
    }
    if (!groups.isEmpty()) {
      groups.replaceAll(String::trim);
      facts.groups(groups);
    }
    return facts.jobName(jobName).inputFormat(inputFormat.trim()).inputPaths(inputPaths).build();
  }
}
