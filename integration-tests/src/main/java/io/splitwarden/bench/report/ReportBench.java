package io.splitwarden.bench.report;

import static io.splitwarden.bench.MarkdownTable.format;

import io.splitwarden.bench.MarkdownTable;
import io.splitwarden.bench.Samples;
import io.splitwarden.harness.Build;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;

/** Times the commands on a local audit folder of invented jobs, each in a new JVM of 256 MB. */
public final class ReportBench {
  private final Path folder = Build.target().resolve("work/bench-report");
  private final Path audit = folder.resolve("audit");
  private final Path output = folder.resolve("stdout");
  private final int runs;
  private final MarkdownTable table;
  private final int jobs;

  public ReportBench(int records, int runs) {
    this.runs = runs;
    jobs = Math.max(1, records / 2);
    table =
        new MarkdownTable(
            format("report: %,d records in 256 MB of heap", 2 * jobs),
            "Command",
            "Runs",
            "Median s",
            "Range");
  }

  public void run() throws IOException, InterruptedException {
    FileUtil.fullyDelete(folder.toFile());
    MadeUpAudit.write(audit, jobs, 0);
    time("compact", 1, "compact", "--older-than", "0s");
    time("report", runs, "report");
    if (!Files.readString(output).contains(format("%,d job", jobs))) {
      throw new IllegalStateException("the report lost jobs; see " + output);
    }
    Path page = folder.resolve("report.html");
    time("report --html", runs, "report", "--html", page.toString());
    String policy = Build.checkout().resolve("conf/queues").toString();
    time("report --policy", runs, "report", "--policy", policy);
    time("report --csv", runs, "report", "--csv");
    time("report --help", runs, "report", "--help");
    table.print();
    System.out.println(format("The page has %,d bytes.%n", Files.size(page)));
    FileUtil.fullyDelete(folder.toFile());
  }

  private void time(String label, int times, String... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Build.checkout().resolve("bin/splitwarden").toString());
    command.addAll(List.of(args));
    if (!command.contains("--help")) {
      command.addAll(List.of("--audit-dir", audit.toUri().toString()));
    }
    ProcessBuilder process =
        new ProcessBuilder(command)
            .redirectOutput(output.toFile())
            .redirectError(folder.resolve("stderr").toFile());
    process.environment().put("HADOOP_CLIENT_OPTS", "-Xmx256m");
    Samples seconds = new Samples();
    for (int run = 0; run < times; run++) {
      long start = System.nanoTime();
      if (process.start().waitFor() != 0) {
        throw new IllegalStateException(label + " failed; see " + folder);
      }
      seconds.add((System.nanoTime() - start) / 1e9);
    }
    table.row(label, times, seconds.median(), seconds.range());
  }
}
