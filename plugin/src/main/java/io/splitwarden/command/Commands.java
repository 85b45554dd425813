package io.splitwarden.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwarden.text.Failures;
import io.splitwarden.text.Plain;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line and turns every failure into one line and exit status 2. */
public final class Commands {
  private Commands() {}

  public static int run(CommandLine command, PrintWriter out, PrintWriter err, String... args) {
    try {
      return command
          .setOut(out)
          .setErr(err)
          // Used directly, RunLast replaces our writer if System.err was swapped when it was made.
          .setExecutionStrategy(parsed -> new RunLast().execute(parsed))
          .setExpandAtFiles(false)
          .setOverwrittenOptionsAllowed(true)
          .setParameterExceptionHandler((failure, ignored) -> badUsage(failure))
          .setExecutionExceptionHandler((failure, line, parsed) -> failed(line, failure))
          .execute(args);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int badUsage(ParameterException failure) {
    CommandLine line = failure.getCommandLine();
    String name = line.getCommandSpec().qualifiedName();
    line.getErr().println(name + ": " + Plain.line(String.valueOf(failure.getMessage())));
    if (line.getParent() == null && !(failure instanceof UnmatchedArgumentException)) {
      line.usage(line.getErr());
    } else {
      UnmatchedArgumentException.printSuggestions(failure, line.getErr());
      line.getErr().println("See '" + name + " --help'.");
    }
    return HadoopCommand.ERROR;
  }

  static int failed(CommandLine line, Throwable failure) {
    line.getOut().flush();
    line.getErr()
        .println(line.getCommandSpec().qualifiedName() + ": " + Failures.describe(failure));
    return HadoopCommand.ERROR;
  }

  /** Writes UTF-8, whatever the locale. */
  public static PrintWriter writerOf(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)));
  }
}
