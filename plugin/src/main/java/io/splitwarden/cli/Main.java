package io.splitwarden.cli;

import io.splitwarden.command.Commands;
import io.splitwarden.command.HadoopCommand;
import io.splitwarden.command.SiteFiles;
import io.splitwarden.compact.CompactCommand;
import io.splitwarden.compare.CompareCommand;
import io.splitwarden.doctor.DoctorCommand;
import io.splitwarden.plan.PlanCommand;
import io.splitwarden.report.ReportCommand;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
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
  private static final List<Class<?>> COMMANDS =
      Arrays.asList(
          PlanCommand.class,
          ReportCommand.class,
          CompareCommand.class,
          DoctorCommand.class,
          CompactCommand.class,
          HelpCommand.class);

  public static void main(String[] args) {
    // The commands need none of these, and picocli would load the classes to find that out.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    QuickCompiler.chooseFor(args);
    PrintWriter out = Commands.writerOf(System.out);
    PrintWriter err = Commands.writerOf(System.err);
    SiteFiles.readAheadFor(args);
    int status = run(out, err, args);
    System.exit(System.out.checkError() ? HadoopCommand.ERROR : status);
  }

  /** Runs a command line in this JVM and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    return Commands.run(commandLine(args), out, err, args);
  }

  /** Picocli builds each command by reflection, so a line that names one gets no other. */
  static CommandLine commandLine(String... args) {
    CommandLine line = new CommandLine(new Main());
    for (Class<?> command : COMMANDS) {
      boolean named =
          args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0]);
      if (named && command != HelpCommand.class) {
        return line.addSubcommand(command);
      }
    }
    COMMANDS.forEach(line::addSubcommand);
    return line;
  }

  @Override
  public String[] getVersion() {
    return new String[] {"Splitwarden " + Main.class.getPackage().getImplementationVersion()};
  }
}
