package io.splitwarden.compact;

import static io.splitwarden.text.Plain.count;

import io.splitwarden.audit.AuditStore;
import io.splitwarden.audit.Compaction;
import io.splitwarden.command.AuditOptions;
import io.splitwarden.command.HadoopCommand;
import io.splitwarden.command.Moments;
import io.splitwarden.command.Problems;
import io.splitwarden.report.ReportView;
import io.splitwarden.text.Plain;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code splitwarden compact}. */
@Command(
    name = "compact",
    description = "Folds old audit records into few files, and expires them if asked to.",
    footer = {
      "  splitwarden compact",
      "  splitwarden compact --expire 400d",
      "  splitwarden compact --user alice --older-than 1h"
    })
public final class CompactCommand extends HadoopCommand {
  @Option(
      names = "--older-than",
      order = 1,
      paramLabel = "AGE",
      converter = Moments.Start.class,
      description = "Compact files older than this age or day. Default: 1d.")
  private Instant compactBefore = Instant.now().minus(Duration.ofDays(1));

  @Option(
      names = "--expire",
      order = 2,
      paramLabel = "AGE",
      converter = Moments.Start.class,
      description = "Delete records older than this age or day. Default: keep all.")
  private Instant expireBefore = Instant.ofEpochMilli(Long.MIN_VALUE);

  @Option(
      names = "--user",
      order = 3,
      paramLabel = "NAME",
      description = "Only this user's records. Other users' need the file system's superuser.")
  private @Nullable String user;

  @Mixin private final AuditOptions audit = new AuditOptions();

  private final Compaction.Tally tally = new Compaction.Tally();
  private final Problems problems = new Problems();
  private final List<String> folders = new ArrayList<>();

  @Override
  protected int run() throws IOException {
    audit.forEachStore(
        configuration(),
        genericOptions(),
        store -> {
          folders.add(store.root().toString());
          compact(store);
        });
    if (json()) {
      printJson(result());
    } else {
      printText();
    }
    return problems.count() == 0 ? FINE : FINDING;
  }

  private void compact(AuditStore store) throws IOException {
    progress().show("Compacting " + store.root());
    new Compaction(store, new ReportView(), tally, problems::add)
        .compactingBefore(compactBefore)
        .expiringBefore(expireBefore)
        .run(user, () -> progress().update("Compacted " + count(tally.filesRemoved.get(), "file")));
  }

  private Map<String, Object> result() {
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("folders", folders);
    result.put("filesRemoved", tally.filesRemoved);
    result.put("filesWritten", tally.filesWritten);
    result.put("recordsMoved", tally.recordsMoved);
    result.put("recordsExpired", tally.recordsExpired);
    result.put("problemCounts", problems.countsByKind());
    result.put("problems", problems.named());
    return result;
  }

  private void printText() {
    out()
        .printf(
            "%s: moved %s and expired %s; wrote %s and removed %s.%n",
            Plain.line(String.join(", ", folders)),
            count(tally.recordsMoved.get(), "record"),
            count(tally.recordsExpired.get(), "record"),
            count(tally.filesWritten.get(), "file"),
            count(tally.filesRemoved.get(), "file"));
    problems.print(out(), "Left as found");
  }
}
