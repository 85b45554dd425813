package io.splitwarden.doctor;

import io.splitwarden.am.AllocatorSetting;
import io.splitwarden.hook.ClientHooks;
import io.splitwarden.hook.Hook;
import io.splitwarden.hook.Hooks;
import io.splitwarden.hook.Installation;
import io.splitwarden.hook.Weaver;
import io.splitwarden.reuse.InnerParts;
import io.splitwarden.text.Plain;
import java.io.File;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.VersionInfo;

/** Whether the hooks fit this Hadoop and Java, and whether the agent is switched on. */
final class HookChecks {
  private static final String APP_MASTER = "org/apache/hadoop/mapreduce/v2/app/MRAppMaster.class";
  private static final Pattern AGENT_OPTION =
      Pattern.compile("-javaagent:([^\\s=]*splitwarden[^\\s=]*)");

  private final Findings findings = new Findings("hooks");
  private final ClassLoader loader;

  HookChecks(ClassLoader loader) {
    this.loader = loader;
  }

  Findings run(Configuration conf, String clientOptions) {
    weave("client", ClientHooks.all(), "no policy is applied on this client");
    if (loader.getResource(APP_MASTER) == null) {
      findings.warn(
          "the AM's hooks were not tried: MRAppMaster is not on this class path",
          "run doctor with hadoop-mapreduce-client-app of the cluster in HADOOP_CLASSPATH");
    } else {
      weave("AM", Hooks.forAppMaster(), "jobs are throttled instead of reused, or leave no ledger");
      report(
          AllocatorSetting.problems(loader),
          "the AM can set its allocator's running limit and slow start",
          "an unmerged job is capped only by the client agent's throttle, and leaves no ledger");
      report(
          InnerParts.problems(),
          "warm containers find all that they need",
          "jobs are throttled instead of reused");
    }
    checkClientOption(clientOptions);
    checkAppMasterOption(conf.get(MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, ""));
    return findings;
  }

  private void weave(String side, List<Hook> hooks, String meanwhile) {
    String allAttach = "all " + Plain.count(hooks.size(), side + " hook") + " attach";
    report(Weaver.dryRun(hooks, loader), allAttach, meanwhile);
  }

  private void report(List<String> problems, String ifNone, String meanwhile) {
    String platform =
        "Hadoop " + VersionInfo.getVersion() + " and Java " + System.getProperty("java.version");
    if (problems.isEmpty()) {
      findings.ok(ifNone + " on " + platform);
    }
    for (String problem : problems) {
      findings.fail(
          problem,
          "use a release of Splitwarden that supports " + platform + "; until then " + meanwhile);
    }
  }

  private void checkClientOption(String clientOptions) {
    Matcher option = AGENT_OPTION.matcher(clientOptions);
    if (Installation.instrumentation().isPresent()) {
      findings.ok("the agent is loaded in this client");
    } else if (!option.find()) {
      findings.warn(
          "the agent is not in this client's HADOOP_CLIENT_OPTS",
          "add -javaagent:" + Installation.jar() + " to it in hadoop-env.sh");
    } else if (new File(option.group(1)).isFile()) {
      findings.ok("HADOOP_CLIENT_OPTS loads " + option.group(1));
    } else {
      findings.fail(
          "HADOOP_CLIENT_OPTS loads " + option.group(1) + ", which is missing, so no client starts",
          "put the jar there, or correct the path");
    }
  }

  private void checkAppMasterOption(String adminOptions) {
    Matcher option = AGENT_OPTION.matcher(adminOptions);
    if (!option.find()) {
      findings.ok("the plugin is not installed in every AM; client agents ship it with each job");
    } else if (new File(option.group(1)).isFile()) {
      findings.ok("every AM loads " + option.group(1) + ", which each NodeManager host must have");
    } else {
      findings.warn(
          "every AM loads " + option.group(1) + ", which this host does not have",
          "make sure that every NodeManager host has it: an AM cannot start without it");
    }
  }
}
