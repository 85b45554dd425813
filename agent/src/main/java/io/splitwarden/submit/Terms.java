package io.splitwarden.submit;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Policy;
import io.splitwarden.policy.Settings;
import io.splitwarden.site.JobDescriptions;
import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/** The policy as it applies to one job, taken before Hadoop stages anything. */
final class Terms {
  final Policy policy;
  final JobFacts facts;
  final Settings settings;
  final JobOptions options;
  private final @Nullable String jar;
  private final @Nullable String classPathFiles;

  Terms(JobConf job, Policy policy) throws IOException {
    this.policy = policy;
    facts = JobDescriptions.facts(job);
    settings = policy.settingsFor(facts);
    options = JobDescriptions.options(job, policy);
    jar = job.getJar();
    classPathFiles = job.get(MRJobConfig.CLASSPATH_FILES);
  }

  PlanRecord newRecord() {
    return PlanRecord.of(facts, policy, settings, options);
  }

  /** A copy of the job that names its jars where the driver had them, to spare a download. */
  JobConf withUnstagedJars(JobConf job) {
    JobConf copy = new JobConf(job);
    restore(copy, MRJobConfig.JAR, jar);
    restore(copy, MRJobConfig.CLASSPATH_FILES, classPathFiles);
    return copy;
  }

  private static void restore(JobConf conf, String key, @Nullable String value) {
    if (value == null) {
      conf.unset(key);
    } else {
      conf.set(key, value);
    }
  }
}
