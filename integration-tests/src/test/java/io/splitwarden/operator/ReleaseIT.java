package io.splitwarden.operator;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.jobs.WordCount;
import com.google.gson.JsonObject;
import io.splitwarden.harness.Await;
import io.splitwarden.harness.Build;
import io.splitwarden.harness.SampleText;
import io.splitwarden.harness.SharedCluster;
import io.splitwarden.harness.Workspace;
import io.splitwarden.operator.ClientHost.Output;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operator's path of docs/install.md, with the release archive and its conf/ files. */
class ReleaseIT {
  private static final Map<String, String> CAP_OF_TWO = Map.of("splitwarden.max-maps", "2");

  private Workspace workspace;
  private ClientHost host;

  @BeforeEach
  void unpack(@TempDir Path home) throws Exception {
    workspace = SharedCluster.workspace("release");
    workspace.writeFiles("in", 3, file -> SampleText.lines(file, 5));
    host = new ClientHost(home, workspace);
  }

  @Test
  void theUnpackedArchiveCapsAJobAndReportsOnIt() throws Exception {
    assertThat(host.release.toFile().list())
        .containsExactlyInAnyOrder("bin", "lib", "conf", "docs", "README.md", "CHANGELOG.md");
    host.append("hadoop-env.sh");
    host.append("log4j.properties");
    host.adopt("cap", CAP_OF_TWO);

    Output doctor = host.splitwarden("doctor");
    assertThat(doctor.out()).contains("the agent is loaded", "0 failures, 0 warnings");
    assertThat(doctor.err()).isEmpty();

    Output job = countWords("out");
    String jobId = awaitLedger().get("jobId").getAsString();
    assertThat(job.err()).contains("Launched map tasks=2").doesNotContain("\"event\":\"plan\"");
    assertThat(Files.readAllLines(host.home.resolve(".splitwarden/audit.jsonl")))
        .singleElement()
        .asString()
        .contains(jobId, "\"action\":\"merge\"");

    Output report = host.splitwarden("report", "--job", jobId);
    assertThat(report.out())
        .containsPattern("Containers avoided +1 +measured")
        .contains("no record (0 of the 1 that YARN knows)");
    assertThat(report.err()).isEmpty();
  }

  @Test
  @Tag("long")
  void logsThenReplaysThenCompacts() throws Exception {
    String since = Instant.now().toString();
    countWords("stock");
    host.append("hadoop-env.sh");
    host.adopt("log-only", CAP_OF_TWO);
    countWords("logged");
    String jobId = awaitLedger().get("jobId").getAsString();

    assertThat(workspace.read(workspace.path("logged")))
        .isEqualTo(workspace.read(workspace.path("stock")));
    assertThat(host.splitwarden("report", "--since", since).out())
        .containsPattern("Avoidable in log mode +1 ")
        .containsPattern("no record \\([1-9]");
    Path next = host.home.resolve("next.xml");
    Files.writeString(
        next,
        Files.readString(host.release.resolve("conf/cap/mapred-site.xml")).replace(">200<", ">1<"));
    assertThat(host.splitwarden("report", "--policy", next).out())
        .containsPattern(jobId + " +alice +\\(default\\) +merge +3 +1 ");
    assertThat(host.splitwarden("compact", "--older-than", "0s").out()).contains("moved 2 records");
    assertThat(host.splitwarden("compare", jobId, "--json").out()).contains("\"granted\": 3");
  }

  @Test
  @Tag("long")
  void theOptionForEveryAmRecordsAJobWhoseClientHasNoAgent() throws Exception {
    // The embedded NodeManagers have no configuration folder of their own.
    host.adopt("every-am", Map.of("yarn.app.mapreduce.am.env", "HADOOP_CONF_DIR=" + host.confDir));
    countWords("out");

    awaitLedger();
    assertThat(workspace.audit().records("plan").get(0).get("writtenBy").getAsString())
        .isEqualTo("am");
  }

  private Output countWords(String out) throws Exception {
    return host.hadoop(
        "jar",
        Build.jobJar(),
        WordCount.class.getName(),
        workspace.path("in"),
        workspace.path(out));
  }

  /** The client can return before the AM has written its last word. */
  private JsonObject awaitLedger() throws Exception {
    Await.until(
        "a complete ledger",
        () ->
            workspace.audit().records("containers").stream()
                .anyMatch(ledger -> ledger.get("complete").getAsBoolean()));
    return workspace.audit().records("containers").get(0);
  }
}
