package io.splitwarden.submit;

import io.splitwarden.audit.PlanRecord;
import io.splitwarden.audit.PlanShape;
import io.splitwarden.explain.BlockSizes;
import io.splitwarden.explain.Explanation;
import io.splitwarden.explain.SplitExplainer;
import io.splitwarden.ladder.Action;
import io.splitwarden.ladder.Situation;
import io.splitwarden.ladder.Sizing;
import io.splitwarden.planner.SplitTable;
import io.splitwarden.planner.Spread;
import io.splitwarden.policy.Mode;
import io.splitwarden.policy.Policy;
import io.splitwarden.rebalance.Cutter;
import io.splitwarden.rebalance.PieceSize;
import io.splitwarden.site.JobDescriptions;
import io.splitwarden.site.UberRules;
import io.splitwarden.splits.JobSplits;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;

/**
 * Applies the policy to a job's splits, changing nothing. The hook and {@code plan} both call it.
 */
public final class JobPlanner {

  private final JobConf job;
  private final JobSplits stock;
  private final Terms terms;
  private final SplitTable table;
  private final Spread before;
  private final Examination examination;
  private final PlanRecord record;

  JobPlanner(JobConf job, JobSplits stock, Terms terms) {
    this.job = job;
    this.stock = stock;
    this.terms = terms;
    table = tableOf(stock);
    before = Spread.of(table);
    examination = new Examination(job, stock, terms);
    record = terms.newRecord();
  }

  /** The plan for a job, under a policy that has no problems. */
  public static JobPlan plan(Job job, JobSplits splits, Policy policy, BlockSizes blockSizes)
      throws IOException {
    JobConf conf = (JobConf) job.getConfiguration();
    return new JobPlanner(conf, splits, new Terms(conf, policy)).plan(blockSizes);
  }

  JobPlan plan(BlockSizes blockSizes) throws IOException {
    Explanation explanation = SplitExplainer.explain(job, stock, blockSizes);
    Situation asItCame =
        examination.situation(before).toBuilder()
            .countCause(
                "The count: " + explanation.summary() + ". The fix: " + explanation.advice())
            .build();
    record.cut = examination.cutFinding();
    Optional<Candidate> cut = cut(asItCame);
    Candidate chosen =
        cut.isPresent() ? cut.get() : new Candidate(job, terms, stock, table, asItCame);
    describe(chosen, explanation);
    return JobPlan.builder()
        .settings(terms.settings)
        .decision(chosen.decision)
        .record(record)
        .explanation(explanation)
        .splits(chosen.splits)
        .packing(chosen.packing())
        .metadata(chosen.metadata)
        .build();
  }

  private Optional<Candidate> cut(Situation asItCame) throws IOException {
    if (terms.settings.mode() != Mode.REBALANCE || !record.cut.possible) {
      return Optional.empty();
    }
    PieceSize size = pieceSize(asItCame);
    // An uber job runs its maps one by one, and more of them could take it out of uber mode.
    if (size.pieces(before.maxBytes()) == 1 || UberRules.apply(job, stock.size(), before.bytes())) {
      return Optional.empty();
    }
    int room =
        Math.min(
            terms.settings.rejectAbove().orElse(Integer.MAX_VALUE), JobDescriptions.mostMaps(job));
    Cutter cutter = new Cutter(stock, job);
    JobSplits pieces = cutter.cut(size, room);
    Candidate cut =
        new Candidate(
            job,
            terms,
            pieces,
            tableOf(pieces),
            asItCame.toBuilder().cutSplits(cutter.cutSplits()).build());
    return cut.decision.action() == Action.REJECT ? Optional.empty() : Optional.of(cut);
  }

  private SplitTable tableOf(JobSplits splits) {
    return new SplitTable(splits, terms.settings.splitCostBytes());
  }

  private PieceSize pieceSize(Situation asItCame) {
    OptionalInt cap = terms.options.cap(terms.settings);
    boolean capBinds =
        cap.isPresent() && cap.getAsInt() < asItCame.slots().orElse(Integer.MAX_VALUE);
    Situation usable = capBinds ? asItCame.toBuilder().slots(cap).build() : asItCame;
    boolean merges = terms.options.mergeable().orElse(!asItCame.mergeRefusal().isPresent());
    return PieceSize.of(terms.settings, usable, before.medianBytes(), merges);
  }

  private void describe(Candidate chosen, Explanation explanation) {
    record.describe(chosen.situation);
    record.describe(chosen.decision);
    if (record.merge.possible) {
      record.merge = PlanRecord.Finding.of(true, examination.merge().reason());
    }
    record.insideAppMaster =
        chosen.packing().isPresent()
            && chosen.decision.maps() == 1
            && Sizing.isFasterInAppMaster(terms.settings, chosen.situation);
    record.why = explanation.summary();
    record.before = PlanShape.of(before);
    if (chosen.packing().isPresent()) {
      record.after = PlanShape.of(Spread.of(chosen.packing().get()));
    } else {
      record.after =
          chosen.situation.cutSplits() > 0 ? PlanShape.of(Spread.of(chosen.table)) : record.before;
    }
  }
}
