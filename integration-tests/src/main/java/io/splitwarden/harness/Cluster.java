package io.splitwarden.harness;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.nodemanager.NodeManager;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;

/**
 * HDFS, YARN and a history server in this JVM, on loopback addresses. Containers are real
 * processes. The queues are {@code default}, {@code etl} and {@code adhoc}.
 */
public final class Cluster implements Closeable {
  private final ClusterSpec spec;
  private final Site site;
  private final MiniDFSCluster hdfs;
  private final List<NodeManager> nodeManagers = new ArrayList<>();
  private final JobHistoryServer historyServer;
  private ResourceManager resourceManager;

  // A container has a session of its own, so an interrupt from the terminal does not reach it.
  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Cluster::killChildProcesses));
  }

  Cluster(ClusterSpec spec) throws IOException {
    this.spec = spec;
    Loopback.install();
    FileUtil.fullyDelete(spec.folder.toFile());
    Logs.sendDaemonsTo(spec.folder.resolve("daemons.log"));
    DefaultMetricsSystem.setMiniClusterMode(true);
    site = Site.base(spec.pace).set("hadoop.tmp.dir", spec.folder.resolve("tmp"));
    hdfs = Hdfs.start(spec, site);
    YarnSettings.addTo(site, spec);
    resourceManager = start(new ResourceManager(), site);
    for (int node = 0; node < spec.hosts.size(); node++) {
      nodeManagers.add(start(new NodeManager(), YarnSettings.forNode(site, spec, node)));
    }
    historyServer = start(new JobHistoryServer(), site);
  }

  /** Describes a cluster whose files and logs go to {@code target/clusters/NAME}. */
  public static ClusterSpec named(String name) {
    return new ClusterSpec(Build.target().resolve("clusters").resolve(name));
  }

  /** A new, empty place on this cluster for one test's files, clients and audit records. */
  public Workspace workspace(String name) throws IOException {
    return new Workspace(name, site.copy(), spec.pace, this);
  }

  /** A configuration that reaches this cluster. This JVM's user is the HDFS superuser. */
  public Configuration configuration() {
    return site.applyTo(new JobConf(new YarnConfiguration()));
  }

  /** What the cluster knows of a job. */
  public YarnJob job(String jobId) {
    return new YarnJob(this, jobId);
  }

  public String name() {
    return spec.folder.getFileName().toString();
  }

  public List<String> hosts() {
    return spec.hosts;
  }

  public MiniDFSCluster hdfs() {
    return hdfs;
  }

  public ResourceManager resourceManager() {
    return resourceManager;
  }

  public NodeManager nodeManager(int node) {
    return nodeManagers.get(node);
  }

  /** Stops the ResourceManager, if it runs, and starts another on the same ports. */
  public void restartResourceManager() {
    resourceManager.stop();
    resourceManager = start(new ResourceManager(), site);
  }

  @Override
  public void close() {
    killContainers();
    // A NodeManager spends up to 17 s waiting for applications and deletions that no one needs.
    for (NodeManager nodeManager : nodeManagers) {
      Thread stopper = new Thread(nodeManager::stop, "NodeManager stopper");
      stopper.setDaemon(true);
      stopper.start();
    }
    historyServer.stop();
    resourceManager.stop();
    hdfs.shutdown();
  }

  Path folder() {
    return spec.folder;
  }

  static void killChildProcesses() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }

  private void killContainers() {
    String mark = spec.folder + "/";
    ProcessHandle.current()
        .descendants()
        .filter(process -> process.info().commandLine().orElse("").contains(mark))
        .forEach(ProcessHandle::destroyForcibly);
  }

  private static <S extends Service> S start(S daemon, Site site) {
    daemon.init(site.applyTo(new YarnConfiguration(new JobConf())));
    daemon.start();
    return daemon;
  }
}
