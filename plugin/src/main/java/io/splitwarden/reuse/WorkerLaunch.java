package io.splitwarden.reuse;

import io.splitwarden.site.SharedJvm;
import io.splitwarden.site.StagedJar;
import io.splitwarden.worker.NextJvm;
import io.splitwarden.worker.StockChild;
import io.splitwarden.worker.Worker;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.api.records.LocalResource;

/** Turns the launch of a stock map into that of a worker. Class path and JVM options stay. */
final class WorkerLaunch {
  private static final Pattern STOCK_COMMAND =
      Pattern.compile(
          "(?<java>.+) "
              + Pattern.quote(StockChild.MAIN_CLASS)
              + " (?<arguments>\\S+ \\d+ \\S+ \\d+) 1>(?<out>\\S+) 2>(?<err>\\S+) ?",
          Pattern.DOTALL);

  private final LocalResource jar;

  WorkerLaunch(LocalResource jar) {
    this.jar = jar;
  }

  /** False, with nothing changed, if the command is not one that Hadoop is known to write. */
  boolean rewrite(ContainerLaunchContext launch, boolean startsPlain, long memoryMb) {
    Optional<String> command = command(launch.getCommands(), startsPlain, memoryMb);
    if (command.isPresent()) {
      Map<String, LocalResource> resources = new HashMap<>(launch.getLocalResources());
      resources.put(StagedJar.NAME, jar);
      launch.setLocalResources(resources);
      launch.setCommands(Collections.singletonList(command.get()));
    }
    return command.isPresent();
  }

  static Optional<String> command(List<String> stockWords, boolean startsPlain, long memoryMb) {
    Matcher stock = STOCK_COMMAND.matcher(String.join(" ", stockWords));
    if (!stock.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        NextJvm.shellLoop(
            String.join(
                " ",
                stock.group("java"),
                SharedJvm.OPTION,
                "-javaagent:" + StagedJar.NAME,
                Worker.class.getName(),
                Boolean.toString(startsPlain),
                Long.toString(memoryMb),
                stock.group("arguments"),
                "1>>" + stock.group("out"),
                "2>>" + stock.group("err"))));
  }
}
