package io.splitwarden.doctor;

import static io.splitwarden.text.Plain.count;

import io.splitwarden.command.AuditOptions;
import io.splitwarden.command.HadoopCommand;
import io.splitwarden.policy.JobFacts;
import io.splitwarden.policy.Policy;
import io.splitwarden.site.PolicyFiles;
import io.splitwarden.text.Plain;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code splitwarden doctor}. */
@Command(
    name = "doctor",
    description = "Checks the policy, the hooks, the audit folder and the cluster.",
    footer = {
      "  splitwarden doctor",
      "  splitwarden doctor --user alice --queue etl",
      "  splitwarden doctor --policy next/mapred-site.xml"
    })
public final class DoctorCommand extends HadoopCommand {
  @Option(
      names = "--policy",
      order = 1,
      paramLabel = "FILE",
      description = "Check this file. Default: the policy that jobs get on this host.")
  private @Nullable File policyFile;

  @Mixin private final TrialJob trialJob = new TrialJob();
  @Mixin private final AuditOptions audit = new AuditOptions();

  private final List<Check> checks = new ArrayList<>();

  @Override
  protected int run() throws IOException {
    Policy policy = policyFile == null ? genericOptions().policy() : PolicyFiles.read(policyFile);
    JobFacts job = trialJob.facts(configuration());
    add(PolicyChecks.run(policy, job));
    progress().show("Trying the hooks");
    String clientOptions = System.getenv().getOrDefault("HADOOP_CLIENT_OPTS", "");
    add(new HookChecks(DoctorCommand.class.getClassLoader()).run(configuration(), clientOptions));
    for (String folder : audit.folders(genericOptions(), policy)) {
      progress().show("Trying " + folder);
      add(AuditChecks.run(configuration(), folder));
    }
    progress().show("Asking the ResourceManager");
    add(ClusterChecks.run(configuration(), policy, job.queue()));
    printVerdict(policy.settingsFor(job).rule().orElse(null));
    return countOf(Check.FAIL) == 0 ? FINE : FINDING;
  }

  private void add(Findings findings) {
    checks.addAll(findings.checks);
    if (!json()) {
      findings.checks.forEach(this::print);
      out().flush();
    }
  }

  private void print(Check check) {
    String status =
        check.status.equals(Check.OK) ? check.status : check.status.toUpperCase(Locale.ROOT);
    out().printf("%-4s  %-7s  %s%n", status, check.area, Plain.line(check.message));
    if (check.fix != null) {
      out().printf("%15sFix: %s%n", "", Plain.line(check.fix));
    }
  }

  private void printVerdict(@Nullable String rule) {
    if (json()) {
      Map<String, Object> result = new LinkedHashMap<>();
      result.put("ok", countOf(Check.FAIL) == 0);
      if (rule != null) {
        result.put("rule", rule);
      }
      result.put("checks", checks);
      printJson(result);
    } else {
      out()
          .printf(
              "%n%s, %s.%n",
              count(countOf(Check.FAIL), "failure"), count(countOf(Check.WARN), "warning"));
    }
  }

  private long countOf(String status) {
    return checks.stream().filter(check -> check.status.equals(status)).count();
  }
}
