package io.splitwarden.cli;

import io.splitwarden.command.Commands;
import io.splitwarden.compact.CompactCommand;
import io.splitwarden.compare.CompareCommand;
import io.splitwarden.doctor.DoctorCommand;
import io.splitwarden.plan.PlanCommand;
import io.splitwarden.report.ReportCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;

/** The jar's entry point: {@code hadoop jar splitwarden.jar COMMAND}. */
@Command(
    name = "splitwarden",
    description = "Explains, checks and sums up the input splits of MapReduce jobs.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.class,
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      PlanCommand.class,
      ReportCommand.class,
      CompareCommand.class,
      DoctorCommand.class,
      CompactCommand.class,
      HelpCommand.class,
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  splitwarden doctor",
      "  splitwarden plan /data/logs",
      "  splitwarden compare job_1767225600000_0042",
      "  splitwarden report --since 7d --html week.html",
      "",
      "Exit status: 0 fine, 1 a finding, 2 bad usage or an error."
    })
public final class Main implements IVersionProvider {
  public static void main(String[] args) {
    System.exit(Commands.runOnConsole(new Main(), args));
  }

  @Override
  public String[] getVersion() {
    return new String[] {"Splitwarden " + Main.class.getPackage().getImplementationVersion()};
  }
}
