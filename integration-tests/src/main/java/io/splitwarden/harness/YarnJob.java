package io.splitwarden.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.server.resourcemanager.rmapp.RMApp;

/** A job as Hadoop itself saw it, apart from anything that Splitwarden recorded. */
public final class YarnJob {
  private final Cluster cluster;
  private final String id;

  YarnJob(Cluster cluster, String id) {
    this.cluster = cluster;
    this.id = id;
  }

  public ApplicationId applicationId() {
    return ApplicationId.fromString(id.replace("job_", "application_"));
  }

  /** The ResourceManager's own object for the job. */
  public RMApp application() {
    return Objects.requireNonNull(
        cluster.resourceManager().getRMContext().getRMApps().get(applicationId()), id);
  }

  /** Hadoop's client for the job, which asks the AM or the history server. */
  public Job handle() throws IOException, InterruptedException {
    var client = new org.apache.hadoop.mapreduce.Cluster(cluster.configuration());
    return Objects.requireNonNull(client.getJob(JobID.forName(id)), id);
  }

  public Counters counters() throws IOException, InterruptedException {
    return handle().getCounters();
  }

  public long counter(Enum<?> key) throws IOException, InterruptedException {
    return counters().findCounter(key).getValue();
  }

  /** How many containers the ResourceManager granted, the AMs' and unused ones included. */
  public int containersGranted() {
    return application().getAppAttempts().values().stream()
        .mapToInt(attempt -> attempt.getRMAppAttemptMetrics().getTotalAllocatedContainers())
        .sum();
  }

  /** The log folder of each container that was started, by container id: the AM's is first. */
  public Map<String, Path> containerLogFolders() throws IOException {
    Map<String, Path> folders = new TreeMap<>();
    for (String host : cluster.hosts()) {
      Path logs = cluster.folder().resolve(host + "/logs/" + applicationId());
      if (Files.isDirectory(logs)) {
        try (Stream<Path> containers = Files.list(logs)) {
          containers.forEach(folder -> folders.put(folder.getFileName().toString(), folder));
        }
      }
    }
    return folders;
  }

  /** How many containers the NodeManagers started, the AMs' included. */
  public int containersStarted() throws IOException {
    return containerLogFolders().size();
  }

  /** One file of each container that has it ({@code syslog}, {@code stdout}), by container id. */
  public Map<String, String> containerLogs(String fileName) throws IOException {
    Map<String, String> logs = new TreeMap<>();
    for (var container : containerLogFolders().entrySet()) {
      Path file = container.getValue().resolve(fileName);
      if (Files.exists(file)) {
        logs.put(container.getKey(), new String(Files.readAllBytes(file), UTF_8));
      }
    }
    return logs;
  }

  /** The first AM's syslog so far. */
  public String amLog() throws IOException {
    return containerLogs("syslog").values().stream().findFirst().orElse("");
  }
}
