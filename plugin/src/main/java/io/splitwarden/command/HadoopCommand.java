package io.splitwarden.command;

import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What every command has: Hadoop's generic options, {@code --json}, {@code --help} and quiet logs.
 * A subclass puts its examples in the {@code footer} of its {@code @Command}. Whatever it throws
 * becomes one line on standard error and exit status 2.
 */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    footerHeading = "%nExamples:%n")
public abstract class HadoopCommand implements Callable<Integer> {
  public static final int FINE = 0;
  public static final int FINDING = 1;
  public static final int ERROR = 2;

  @Option(names = "--json", order = 90, description = "Print JSON.")
  private boolean json;

  @Option(names = "--verbose", order = 91, description = "Show Hadoop's log and stack traces.")
  private boolean verbose;

  @Option(
      names = {"-h", "--help"},
      order = 92,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Mixin private final GenericOptions genericOptions = new GenericOptions();

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  private @Nullable Configuration configuration;
  private @Nullable Progress progress;

  /** Does the work and returns {@link #FINE} or {@link #FINDING}. */
  protected abstract int run() throws Exception;

  @Override
  public final Integer call() {
    try {
      if (!verbose) {
        LogNoise.silence();
      }
      return run();
    } catch (Exception | LinkageError | OutOfMemoryError e) {
      progress().clear();
      if (verbose) {
        e.printStackTrace(err());
      }
      return Commands.failed(spec.commandLine(), e);
    } finally {
      progress().clear();
    }
  }

  /** The site's configuration with the generic options applied and Hadoop's retries cut short. */
  protected final Configuration configuration() throws IOException {
    if (configuration == null) {
      configuration = genericOptions.configuration();
    }
    return configuration;
  }

  protected final GenericOptions genericOptions() {
    return genericOptions;
  }

  protected final boolean json() {
    return json;
  }

  protected final boolean verbose() {
    return verbose;
  }

  /** Standard output. Asking for it takes the progress line off the terminal. */
  protected final PrintWriter out() {
    progress().clear();
    return spec.commandLine().getOut();
  }

  protected final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  protected final Progress progress() {
    if (progress == null) {
      progress = new Progress(err());
    }
    return progress;
  }

  protected final void printJson(Object value) {
    printJson(value, new GsonBuilder());
  }

  protected final void printJson(Object value, GsonBuilder format) {
    format.setPrettyPrinting().disableHtmlEscaping().create().toJson(value, out());
    out().println();
  }
}
