package io.splitwarden.command;

import io.splitwarden.policy.Policy;
import io.splitwarden.site.PolicyFiles;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.GenericOptionsParser;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Collects Hadoop's generic options from anywhere on the line, for Hadoop's own parser. */
public final class GenericOptions {
  private final List<String> arguments = new ArrayList<>();

  @Option(
      names = "-D",
      order = 100,
      paramLabel = "KEY=VALUE",
      parameterConsumer = Collector.class,
      description = "Set a Hadoop property.")
  final List<String> properties = arguments;

  @Option(
      names = {"-conf", "--conf"},
      order = 101,
      paramLabel = "FILE",
      parameterConsumer = Collector.class,
      description = "Add a Hadoop configuration file.")
  final List<String> resources = arguments;

  @Option(
      names = {"-fs", "--fs"},
      order = 102,
      paramLabel = "URI",
      parameterConsumer = Collector.class,
      description = "Set the default file system.")
  final List<String> fileSystem = arguments;

  @Option(
      names = {"-libjars", "--libjars"},
      order = 103,
      paramLabel = "JARS",
      parameterConsumer = Collector.class,
      description = "Add jars to the class path. Also: -jt, -files, -archives, -tokenCacheFile.")
  final List<String> jars = arguments;

  @Option(names = "-jt", hidden = true, parameterConsumer = Collector.class)
  final List<String> resourceManager = arguments;

  @Option(names = "-files", hidden = true, parameterConsumer = Collector.class)
  final List<String> files = arguments;

  @Option(names = "-archives", hidden = true, parameterConsumer = Collector.class)
  final List<String> archives = arguments;

  @Option(names = "-tokenCacheFile", hidden = true, parameterConsumer = Collector.class)
  final List<String> tokens = arguments;

  /** The options as name, value, name, value, in the order given. */
  public List<String> arguments() {
    return new ArrayList<>(arguments);
  }

  /** The values that were given for one option, such as {@code -conf}. */
  public List<String> valuesOf(String name) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i += 2) {
      if (arguments.get(i).equals(name)) {
        values.add(arguments.get(i + 1));
      }
    }
    return values;
  }

  /** The policy in the last {@code -conf} file that has one, else the one that jobs would get. */
  public Policy policy() {
    return valuesOf("-conf").stream()
        .map(file -> PolicyFiles.read(localFile(file)))
        .filter(policy -> !policy.entries().isEmpty())
        .reduce((earlier, later) -> later)
        .orElseGet(PolicyFiles::forClient);
  }

  private static File localFile(String pathOrUri) {
    return new File(new Path(pathOrUri).toUri().getPath());
  }

  Configuration configuration() throws IOException {
    for (String file : valuesOf("-conf")) {
      // Hadoop skips a missing file without a word.
      if (!localFile(file).isFile()) {
        throw new FileNotFoundException("-conf " + file + ": there is no such file");
      }
    }
    Configuration conf = SiteFiles.read();
    if (!arguments.isEmpty()) {
      conf = new GenericOptionsParser(conf, arguments.toArray(new String[0])).getConfiguration();
    }
    ShortRetries.apply(conf);
    return conf;
  }

  static final class Collector implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> rest, ArgSpec option, CommandSpec command) {
      String name = ((OptionSpec) option).shortestName();
      if (rest.isEmpty() || (name.equals("-D") && rest.peek().indexOf('=') < 1)) {
        throw new ParameterException(
            command.commandLine(), name + " must be followed by " + option.paramLabel());
      }
      List<String> arguments = option.getValue();
      arguments.add(name);
      arguments.add(rest.pop());
    }
  }
}
