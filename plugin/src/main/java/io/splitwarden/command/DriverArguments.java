package io.splitwarden.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/**
 * Fills a {@code List<String>} option with a jar and the rest of the line, untouched. Only a {@code
 * --json} that comes first or last is still the command's, unless {@code --} follows the jar.
 */
public final class DriverArguments implements IParameterConsumer {
  private static final String JSON = "--json";

  @Override
  public void consumeParameters(Stack<String> rest, ArgSpec option, CommandSpec command) {
    if (rest.isEmpty()) {
      throw new ParameterException(command.commandLine(), "--jar must be followed by a jar");
    }
    List<String> words = new ArrayList<>();
    while (!rest.isEmpty()) {
      words.add(rest.pop());
    }
    if (words.size() > 1 && words.get(1).equals("--")) {
      words.remove(1);
    } else if (words.size() > 1 && words.get(1).equals(JSON)) {
      rest.push(words.remove(1));
    } else if (words.size() > 1 && words.get(words.size() - 1).equals(JSON)) {
      rest.push(words.remove(words.size() - 1));
    }
    option.setValue(words);
  }
}
