package io.splitwarden.plan;

import io.splitwarden.command.DriverArguments;
import io.splitwarden.command.HadoopCommand;
import io.splitwarden.policy.Policy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a job's real split generation and the policy, and submits nothing. */
@Command(
    name = "plan",
    description = "Explain a job's splits and predict its containers, without submitting it.",
    customSynopsis = {
      "splitwarden plan [OPTIONS] [--input-format CLASS] PATH...",
      "   or: splitwarden plan [OPTIONS] --jar JAR [MAIN] ARGS..."
    },
    footer = {
      "  splitwarden plan /data/logs",
      "  splitwarden plan -D mapreduce.input.fileinputformat.split.maxsize=67108864 /data/logs",
      "  splitwarden plan --input-format org.apache.hadoop.mapred.SequenceFileInputFormat /data/seq",
      "  splitwarden plan -conf new-policy.xml --maps --jar etl.jar com.acme.Daily /in /out",
      "",
      "Exit status: 0 fine, 1 the job would be refused, 2 bad usage or an error."
    })
public final class PlanCommand extends HadoopCommand {
  @Option(
      names = "--input-format",
      order = 1,
      paramLabel = "CLASS",
      description = "An input format of either API. Default: the new API's TextInputFormat.")
  private @Nullable String inputFormat;

  @Option(
      names = "--jar",
      order = 2,
      paramLabel = "JAR [MAIN] ARGS...",
      parameterConsumer = DriverArguments.class,
      description =
          "Run a driver up to its first submit. The rest of the line is the driver's, and all that"
              + " it does before submitting, such as deleting old output, really happens.")
  private @Nullable List<String> driver;

  @Option(names = "--maps", order = 3, description = "List the files that each map reads.")
  private boolean listMaps;

  @Parameters(paramLabel = "PATH", description = "Input files, folders or globs.")
  private final List<String> paths = new ArrayList<>();

  @Override
  protected int run() throws Exception {
    if (driver == null) {
      Preview preview = preview();
      progress().show("Listing the input");
      Job job = PathsJob.of(configuration(), inputFormat, paths);
      PlanReport report = preview.of(job);
      report.mapperAssumed = !PathsJob.namesMapper(job.getConfiguration());
      return print(report);
    }
    if (inputFormat != null || !paths.isEmpty()) {
      throw new IllegalArgumentException(
          "with --jar the driver chooses the input: put its arguments after the jar");
    }
    if (!DriverJvm.isThisOne()) {
      return DriverJvm.run(driver, genericOptions(), arguments(driver));
    }
    try {
      return print(StoppedDriver.run(driver, configuration(), preview()));
    } finally {
      DriverJvm.markAnswered();
    }
  }

  private Preview preview() throws IOException {
    Policy policy = genericOptions().policy();
    if (!policy.problems().isEmpty()) {
      throw new IOException("the policy is broken: " + String.join(" | ", policy.problems()));
    }
    return new Preview(policy, listMaps);
  }

  /** This command line again, for the JVM that has the hook. */
  private List<String> arguments(List<String> jarAndArguments) {
    List<String> arguments = genericOptions().arguments();
    if (json()) {
      arguments.add("--json");
    }
    if (verbose()) {
      arguments.add("--verbose");
    }
    if (listMaps) {
      arguments.add("--maps");
    }
    arguments.add("--jar");
    arguments.add(jarAndArguments.get(0));
    arguments.add("--");
    arguments.addAll(jarAndArguments.subList(1, jarAndArguments.size()));
    return arguments;
  }

  private int print(PlanReport report) {
    if (json()) {
      printJson(report);
    } else {
      new PlanText(report, out()).print();
    }
    return report.refusal == null ? FINE : FINDING;
  }
}
