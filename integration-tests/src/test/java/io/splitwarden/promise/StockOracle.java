package io.splitwarden.promise;

import com.google.gson.Gson;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Cluster;
import io.splitwarden.harness.Workspace;
import java.nio.file.Files;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import org.apache.hadoop.fs.Path;

/**
 * Runs a program on stock Hadoop, once for all the policies that it is tried under. With {@code
 * -Dstock.cache=true} outcomes are also kept between runs, for work on the product alone: delete
 * {@code target/stock} after changing a job or its input.
 */
final class StockOracle {
  private static final Gson GSON = new Gson();
  private static final Map<String, FutureTask<Outcome>> outcomes = new ConcurrentHashMap<>();

  private StockOracle() {}

  static Outcome outcome(Cluster cluster, Program program) throws Exception {
    String key = cluster.name() + "-" + program.name();
    FutureTask<Outcome> task =
        outcomes.computeIfAbsent(
            key, any -> new FutureTask<>(() -> recallOrRun(key, cluster, program)));
    task.run();
    return task.get();
  }

  private static Outcome recallOrRun(String key, Cluster cluster, Program program)
      throws Exception {
    var file = Files.createDirectories(Build.target().resolve("stock")).resolve(key + ".json");
    if (Boolean.getBoolean("stock.cache") && Files.exists(file)) {
      return GSON.fromJson(Files.readString(file), Outcome.class);
    }
    Workspace workspace = cluster.workspace(program.name() + "-stock");
    Path out = workspace.path("out");
    ClientRun run =
        program.launch().start(workspace.client(), program.input().write(workspace), out);
    Outcome outcome = Outcome.of(workspace, run.succeeded(), out);
    Files.writeString(file, GSON.toJson(outcome));
    return outcome;
  }
}
