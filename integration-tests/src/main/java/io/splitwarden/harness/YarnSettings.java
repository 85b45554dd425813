package io.splitwarden.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The settings of the embedded YARN, and of MapReduce on it. */
final class YarnSettings {
  private static final int SLOT_MB = 1024;

  private static final Map<String, Integer> QUEUE_SHARES =
      Map.of("default", 50, "etl", 25, "adhoc", 25);

  private static final List<String> ADDRESSES =
      List.of(
          "yarn.resourcemanager.address",
          "yarn.resourcemanager.admin.address",
          "yarn.resourcemanager.scheduler.address",
          "yarn.resourcemanager.resource-tracker.address",
          "yarn.resourcemanager.webapp.address",
          "mapreduce.jobhistory.address",
          "mapreduce.jobhistory.admin.address",
          "mapreduce.jobhistory.webapp.address");

  private YarnSettings() {}

  static void addTo(Site site, ClusterSpec spec) throws IOException {
    for (String key : ADDRESSES) {
      site.set(key, Loopback.freeAddress());
    }
    site.set("yarn.resourcemanager.hostname", "localhost");
    addQueues(site);
    addMapReduce(site, spec);
    site.setAll(spec.overrides);
  }

  static Site forNode(Site cluster, ClusterSpec spec, int node) {
    String host = spec.hosts.get(node);
    Path folder = spec.folder.resolve(host);
    return cluster
        .copy()
        .set("yarn.nodemanager.hostname", host)
        .set("yarn.nodemanager.address", host + ":0")
        .set("yarn.nodemanager.localizer.address", host + ":0")
        .set("yarn.nodemanager.webapp.address", host + ":0")
        .set("yarn.nodemanager.local-dirs", folder.resolve("local"))
        .set("yarn.nodemanager.log-dirs", folder.resolve("logs"))
        .set("yarn.nodemanager.resource.memory-mb", spec.slotsOn(node) * SLOT_MB)
        .set("yarn.nodemanager.resource.cpu-vcores", Math.max(4, spec.slotsOn(node)))
        .set("yarn.nodemanager.aux-services", "mapreduce_shuffle")
        .set("mapreduce.shuffle.port", 0)
        .set("yarn.nodemanager.process-kill-wait.ms", 1000)
        // A disk that is over 90% full would leave the node with no capacity.
        .set("yarn.nodemanager.disk-health-checker.enable", false)
        .set("yarn.nodemanager.container-monitor.enabled", false)
        .set("yarn.nodemanager.resource-monitor.interval-ms", 0)
        .set("yarn.nodemanager.pmem-check-enabled", false)
        .set("yarn.nodemanager.vmem-check-enabled", false)
        .setAll(spec.overrides);
  }

  private static void addQueues(Site site) {
    String prefix = "yarn.scheduler.capacity.";
    site.set(prefix + "root.queues", "default,etl,adhoc")
        .set(prefix + "maximum-am-resource-percent", 0.6);
    QUEUE_SHARES.forEach(
        (queue, share) ->
            site.set(prefix + "root." + queue + ".capacity", share)
                .set(prefix + "root." + queue + ".user-limit-factor", 4));
  }

  private static void addMapReduce(Site site, ClusterSpec spec) throws IOException {
    String options = String.join(" ", spec.pace.jvmOptions());
    site.set("mapreduce.framework.name", "yarn")
        // In a "minicluster" containers get the client's whole class path, which would hide a jar
        // that was never shipped.
        .set("yarn.is.minicluster", false)
        .set("mapreduce.application.classpath", Site.classPath(Build.hadoopJars()))
        .set("yarn.application.classpath", spec.folder.resolve("conf"))
        .set("yarn.app.mapreduce.am.staging-dir", "/user")
        .set("mapreduce.jobhistory.intermediate-done-dir", "/history/intermediate")
        .set("mapreduce.jobhistory.done-dir", "/history/done")
        .set("mapreduce.client.submit.file.replication", 1)
        .set("yarn.app.mapreduce.am.resource.mb", SLOT_MB)
        .set("yarn.app.mapreduce.am.command-opts", "-Xmx800m")
        .set("yarn.app.mapreduce.am.admin-command-opts", options)
        .set("mapreduce.admin.map.child.java.opts", options)
        .set("mapreduce.admin.reduce.child.java.opts", options);
  }
}
