package io.splitwarden.reuse;

import static com.example.reuse.Deed.NOTHING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import com.example.reuse.Deed;
import io.splitwarden.harness.Await;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.harness.YarnJob;
import io.splitwarden.reuse.Probe.Report;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;

/** Every task's log can be found, from the history server's pages too. */
@Execution(CONCURRENT)
class LogsIT {
  @Test
  void historyLeadsToEachAttemptsLinesAcrossJvms() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-logs");
    Client client = workspace.client().agent().cap(1);
    Probe probe = Probe.start(workspace, client, 0, NOTHING, Deed.SET_PROPERTY, NOTHING);

    for (Report report : probe.reports()) {
      YarnJob job = probe.run().job();
      String heading = "===== " + report.attempt() + " =====";
      assertThat(job.containerLogs("stdout").get(report.container()))
          .contains(heading + "\nstdout of " + report.attempt());
      assertThat(job.containerLogs("stderr").get(report.container())).contains(heading);
      assertThat(job.containerLogs("syslog").get(report.container()))
          .containsSubsequence(heading, "Task '" + report.attempt() + "' done");

      String taskPage = "task/" + report.attempt().getTaskID();
      Await.until(taskPage, () -> historyPage(workspace, taskPage).contains("SUCCEEDED"));
      assertThat(historyPage(workspace, taskPage))
          .contains(report.attempt().toString(), "/" + report.container() + "/");
    }
    String jobId = probe.run().jobId();
    assertThat(historyPage(workspace, "job/" + jobId)).contains("SUCCEEDED");
    assertThat(historyPage(workspace, "jobcounters/" + jobId)).contains("Map input records");
  }

  @Test
  @Tag("long")
  void underASizeLimitEachAttemptHasItsOwnSyslog() throws Exception {
    Workspace workspace = SharedCluster.workspace("reuse-log-limit");
    Client client = workspace.client().agent().cap(1).define("mapreduce.task.userlog.limit.kb", 1);
    Probe probe = Probe.start(workspace, client, 0, NOTHING, NOTHING, NOTHING);

    assertThat(probe.reports().stream().map(Report::jvm).distinct()).hasSize(1);
    for (Report report : probe.reports()) {
      YarnJob job = probe.run().job();
      String file = "syslog_" + report.attempt();
      String lastWords = "Task '" + report.attempt() + "' done";
      Await.until(file, () -> job.containerLogs(file).toString().contains(lastWords));
    }
  }

  private static String historyPage(Workspace workspace, String page) throws IOException {
    String server = workspace.configuration().get("mapreduce.jobhistory.webapp.address");
    try (InputStream in =
        URI.create("http://" + server + "/jobhistory/" + page).toURL().openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException notYetKnown) {
      return notYetKnown.toString();
    }
  }
}
