package io.splitwarden.submit;

import com.google.auto.value.AutoValue;
import io.splitwarden.audit.PlanRecord;
import io.splitwarden.explain.Explanation;
import io.splitwarden.ladder.Decision;
import io.splitwarden.planner.Packing;
import io.splitwarden.policy.Settings;
import io.splitwarden.splits.JobSplits;
import io.splitwarden.splits.SplitMetadata;
import java.util.Optional;

/** All that was worked out for one job, before anything is written. */
@AutoValue
public abstract class JobPlan {
  static Builder builder() {
    return new AutoValue_JobPlan.Builder();
  }

  public abstract Settings settings();

  public abstract Decision decision();

  /** The audit record, without the job's id and the outcome of its submit. */
  public abstract PlanRecord record();

  public abstract Explanation explanation();

  /** The job's splits after any cutting, in task order. */
  public abstract JobSplits splits();

  /** Which of {@link #splits} each map reads, if they are merged. */
  public abstract Optional<Packing> packing();

  /** Whether the AM will run the tasks itself. */
  public final boolean uber() {
    return record().runsInAppMaster();
  }

  abstract SplitMetadata metadata();

  /** The hosts that a map will ask for, as they are written for the AM. */
  public String[] hostsOfMap(int map) {
    if (packing().isPresent()) {
      return metadata().hostsThatFit(packing().get().hosts(map), packing().get().maps());
    }
    String[] hosts = splits().hosts(map);
    return hosts == null ? new String[0] : metadata().hostsKept(hosts);
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder settings(Settings settings);

    abstract Builder decision(Decision decision);

    abstract Builder record(PlanRecord record);

    abstract Builder explanation(Explanation explanation);

    abstract Builder splits(JobSplits splits);

    abstract Builder packing(Optional<Packing> packing);

    abstract Builder metadata(SplitMetadata metadata);

    abstract JobPlan build();
  }
}
