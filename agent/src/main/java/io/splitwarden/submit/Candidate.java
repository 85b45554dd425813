package io.splitwarden.submit;

import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Decision;
import io.splitwarden.ladder.Ladder;
import io.splitwarden.ladder.Situation;
import io.splitwarden.planner.Packing;
import io.splitwarden.planner.Planner;
import io.splitwarden.planner.SplitTable;
import io.splitwarden.site.UberRules;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.splits.SplitMetadata;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/** One set of splits, stock or cut, taken down the ladder. */
final class Candidate {
  final JobSplits splits;
  final SplitTable table;
  final SplitMetadata metadata;
  final Situation situation;
  final Decision decision;
  private final JobConf job;
  private @Nullable Packing packing;

  Candidate(JobConf job, Terms terms, JobSplits splits, SplitTable table, Situation known)
      throws IOException {
    this.job = job;
    this.table = table;
    this.splits = splits;
    metadata = new SplitMetadata(splits, job);
    situation =
        known.toBuilder()
            .maps(splits.size())
            .uber(UberRules.apply(job, splits.size(), known.bytes()))
            .mapsThatFitMetadata(metadata.mapsThatFit())
            .build();
    // Log mode writes no plan, so it spends no time on making one.
    decision =
        terms.settings.mode().enforces()
            ? Ladder.decide(terms.settings, terms.options, situation, this::largestMergedBytes)
            : Ladder.decide(terms.settings, terms.options, situation);
  }

  Optional<Packing> packing() {
    return decision.action() == Action.MERGE ? Optional.ofNullable(packing) : Optional.empty();
  }

  /** A split that is alone in its map is no larger than on stock Hadoop, so it does not count. */
  private long largestMergedBytes(int maps) {
    Packing packed = Planner.pack(table, maps, Racks.of(table.hostNames(), job));
    packing = packed;
    long largest = 0;
    for (int map = 0; map < packed.maps(); map++) {
      if (packed.bytes(map) > largest && packed.members(map).length > 1) {
        largest = packed.bytes(map);
      }
    }
    return largest;
  }
}
