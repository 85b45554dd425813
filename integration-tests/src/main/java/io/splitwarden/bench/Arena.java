package io.splitwarden.bench;

import io.splitwarden.harness.Await;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.Cluster;
import io.splitwarden.harness.Pace;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import org.apache.hadoop.yarn.api.records.ContainerExitStatus;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;
import org.jspecify.annotations.Nullable;

/** The cluster that all contestants share: one node, started when a scenario first needs it. */
final class Arena implements AutoCloseable {
  final BenchOptions options;
  private @Nullable Cluster cluster;

  Arena(BenchOptions options) {
    this.options = options;
  }

  Workspace workspace(String name) throws IOException {
    return cluster().workspace("bench-" + name);
  }

  Cluster cluster() throws IOException {
    if (cluster == null) {
      cluster =
          Cluster.named("bench")
              .pace(Pace.HADOOP_DEFAULTS)
              .nodes(1)
              .slots(options.slots() + 1)
              .set("yarn.scheduler.capacity.root.default.capacity", "100")
              .set("yarn.scheduler.capacity.root.etl.capacity", "0")
              .set("yarn.scheduler.capacity.root.adhoc.capacity", "0")
              .start();
    }
    return cluster;
  }

  /** Adds the settings from the command line, which win over a contestant's policy. */
  Client customized(Client client) {
    for (String definition : options.definitions()) {
      int equals = definition.indexOf('=');
      client.site(definition.substring(0, equals), definition.substring(equals + 1));
    }
    return client;
  }

  /** Empties the cluster. A finished AM would hold its container for five more seconds. */
  static void clear(Cluster cluster) throws IOException, InterruptedException {
    var resourceManager = cluster.resourceManager();
    var jobs = resourceManager.getRMContext().getRMApps().values();
    Await.until("every job to end", () -> jobs.stream().allMatch(RMApp::isAppFinalStateStored));
    var containers = cluster.nodeManager(0).getNMContext().getContainers();
    var queue = resourceManager.getResourceScheduler().getRootQueueMetrics();
    Await.until(
        "an idle cluster",
        () -> {
          containers
              .values()
              .forEach(each -> each.sendKillEvent(ContainerExitStatus.ABORTED, "done"));
          return queue.getAllocatedContainers() == 0
              && queue.getAppsPending() + queue.getAppsRunning() == 0;
        });
  }

  @Override
  public void close() {
    if (cluster != null) {
      cluster.close();
    }
  }
}
