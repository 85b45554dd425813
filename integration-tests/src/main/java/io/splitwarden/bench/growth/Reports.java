package io.splitwarden.bench.growth;

import static io.splitwarden.bench.MarkdownTable.format;

import io.splitwarden.bench.report.MadeUpAudit;
import io.splitwarden.harness.Client;
import io.splitwarden.harness.ClientRun;
import io.splitwarden.harness.Pace;
import io.splitwarden.harness.Workspace;
import java.io.IOException;
import java.nio.file.Path;

/** {@code report} on a local audit folder of invented jobs. */
final class Reports {
  static final int LARGE_RECORDS = 200;

  private Reports() {}

  static Cost ofRecords(int records, int heapMb) throws IOException, InterruptedException {
    return report(Math.max(1, records / 2), 0, heapMb);
  }

  static Cost ofLargeRecords(int bytes, int heapMb) throws IOException, InterruptedException {
    return report(LARGE_RECORDS, bytes, heapMb);
  }

  private static Cost report(int jobs, int pathBytes, int heapMb)
      throws IOException, InterruptedException {
    Workspace workspace = Workspace.local("bench-growth", Pace.HADOOP_DEFAULTS);
    MadeUpAudit.write(Path.of(workspace.auditDir().toUri()), jobs, pathBytes);
    Client client = workspace.client();
    Cost.jvmOptions(heapMb, ".").forEach(client::jvmOption);
    ClientRun run = client.splitwarden("report").succeeded();
    String printed = run.stdout() + run.stderr();
    if (!printed.contains(format("%,d job", jobs)) || printed.contains("could not be used")) {
      throw new IllegalStateException("the report lost records; see " + run.folder());
    }
    workspace.fs().delete(workspace.auditDir(), true);
    return Cost.of(run);
  }
}
