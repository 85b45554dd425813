package io.splitwarden.compare;

import com.google.gson.GsonBuilder;
import io.splitwarden.command.AuditOptions;
import io.splitwarden.command.HadoopCommand;
import java.io.FileNotFoundException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code splitwarden compare}. */
@Command(
    name = "compare",
    description = "Sets a job's plan beside what its AM asked YARN for and got.",
    footer = {
      "  splitwarden compare job_1767225600000_0042",
      "  splitwarden compare application_1767225600000_0042 --json",
      "",
      "Exit status 1 means that a difference is unexplained."
    })
public final class CompareCommand extends HadoopCommand {
  @Parameters(paramLabel = "JOB_ID", description = "A running or finished job, or its application.")
  private String job = "";

  @Mixin private final AuditOptions audit = new AuditOptions();

  @Override
  protected int run() throws IOException {
    progress().show("Looking for the job");
    Evidence evidence =
        Sources.gather(configuration(), JobIds.parse(job), audit.folders(genericOptions()));
    if (!evidence.isEmpty()) {
      Comparison comparison = new Comparison(evidence);
      print(comparison);
      if (comparison.unexplained() > 0) {
        return FINDING;
      }
    }
    if (!evidence.failures.isEmpty()) {
      throw new IOException(String.join("; ", evidence.failures));
    }
    if (evidence.isEmpty()) {
      throw new FileNotFoundException(
          evidence.jobId
              + " is unknown to the ResourceManager and the job history, and has no record under "
              + String.join(" or ", evidence.auditFolders)
              + "; check the id with 'mapred job -list all'");
    }
    return FINE;
  }

  private void print(Comparison comparison) {
    if (json()) {
      // A count that no source has is null, so that scripts need not test for the field.
      printJson(comparison.toJson(), new GsonBuilder().serializeNulls());
    } else {
      new ComparisonText(comparison, out()).print();
    }
  }
}
