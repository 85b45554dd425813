package io.splitwarden.ladder;

import static io.splitwarden.text.Plain.count;

import io.splitwarden.policy.JobOptions;
import io.splitwarden.policy.Mode;
import io.splitwarden.policy.Settings;
import io.splitwarden.text.Sizes;
import java.util.Optional;
import java.util.function.IntToLongFunction;

/** Picks the highest rung that keeps a job's results: merge, reuse, throttle, reject. */
public final class Ladder {
  private final Settings settings;
  private final JobOptions options;
  private final Situation job;
  private final IntToLongFunction largestMergedBytes;
  private final int cap;

  private Ladder(
      Settings settings, JobOptions options, Situation job, IntToLongFunction largestMergedBytes) {
    this.settings = settings;
    this.options = options;
    this.job = job;
    this.largestMergedBytes = largestMergedBytes;
    this.cap = options.cap(settings).orElse(Integer.MAX_VALUE);
  }

  /** Decides without the splits at hand, taking merged maps to be of one size. */
  public static Decision decide(Settings settings, JobOptions options, Situation job) {
    return decide(settings, options, job, maps -> job.bytes() / maps);
  }

  /** Decides, given the bytes of the largest merged map for a number of maps. */
  public static Decision decide(
      Settings settings, JobOptions options, Situation job, IntToLongFunction largestMergedBytes) {
    if (settings.mode() == Mode.OFF) {
      return Decision.of(Action.NONE, job.maps(), "the mode is off");
    }
    Ladder ladder = new Ladder(settings, options, job, largestMergedBytes);
    Decision enforced = ladder.unlessRejected(ladder.highestRung());
    if (settings.mode().enforces()) {
      return enforced;
    }
    String reason =
        enforced.action() == Action.NONE
            ? enforced.reason()
            : "cap mode would " + enforced.action().label() + ": " + enforced.reason();
    return Decision.logged(job.maps(), "log mode; " + reason, enforced);
  }

  private Decision highestRung() {
    if (job.needsAllMapsAtOnce()) {
      return asItIs("this kind of job runs all its maps at once, and would hang under a cap");
    }
    int maps = Math.min(wantedMaps(), job.mapsThatFitMetadata().orElse(Integer.MAX_VALUE));
    if (maps >= job.maps() || maps < 1) {
      return asItIs(whyNothingIsNeeded());
    }
    Optional<String> refusal = mergeRefusal(maps);
    if (refusal.isPresent()) {
      return withoutMerging("not merged: " + refusal.get());
    }
    String basis =
        options.mergeable().isPresent() ? "its owner vouches for it" : "it is proven mergeable";
    return Decision.capped(Action.MERGE, maps, maps, need(maps) + ", and " + basis);
  }

  private int wantedMaps() {
    if (!rebalances()) {
      return cap;
    }
    int rejectAbove = settings.rejectAbove().orElse(Integer.MAX_VALUE);
    return Math.min(Sizing.wantedMaps(settings, job), Math.min(cap, rejectAbove));
  }

  private Optional<String> mergeRefusal(int maps) {
    if (options.mergeable().equals(Optional.of(false))) {
      return Optional.of("the job forbids it with " + JobOptions.MERGEABLE);
    }
    if (job.mergeBar().isPresent()) {
      return job.mergeBar();
    }
    Optional<String> unproven =
        options.mergeable().isPresent() ? Optional.empty() : job.mergeRefusal();
    if (job.mapOnly() && !settings.allowFewerOutputFiles()) {
      return Optional.of(
          "a map-only job would write fewer files; add a reducer, or have the operator set"
              + " splitwarden.allow-fewer-output-files"
              + unproven.map(reason -> "; also, " + reason).orElse(""));
    }
    if (unproven.isPresent()) {
      return Optional.of(
          unproven.get()
              + "; change that, or set "
              + JobOptions.MERGEABLE
              + "=true if it is harmless");
    }
    long largest = largestMergedBytes.applyAsLong(maps);
    if (largest > settings.maxMergedBytes()) {
      return Optional.of(
          "a merged map would read "
              + Sizes.format(largest)
              + "; raise splitwarden.max-merged-size from "
              + Sizes.format(settings.maxMergedBytes())
              + ", or allow more maps");
    }
    return Optional.empty();
  }

  private Decision withoutMerging(String notMerged) {
    if (job.local()) {
      return asItIs("the local job runner has no containers to limit; " + notMerged);
    }
    if (job.uber()) {
      return asItIs("the job runs in uber mode, which asks for no map container; " + notMerged);
    }
    // Warm containers make a job faster; a throttle only slows it, so it needs a real cap.
    boolean reusable = !job.reuseRefusal().isPresent();
    int containers =
        reusable && rebalances() ? Math.min(cap, Sizing.wantedContainers(settings, job)) : cap;
    String reasons = notMerged + job.reuseRefusal().map(why -> "; no reuse: " + why).orElse("");
    if (containers >= job.maps()) {
      return asItIs(reasons);
    }
    Action action = reusable ? Action.REUSE : Action.THROTTLE;
    return Decision.capped(action, job.maps(), containers, need(containers) + "; " + reasons);
  }

  private Decision unlessRejected(Decision decision) {
    String fault;
    if (decision.maps() > settings.rejectAbove().orElse(Integer.MAX_VALUE)) {
      fault =
          count(decision.maps(), "map")
              + " would be left, and "
              + settings.ruleDescription()
              + " sets reject-above to "
              + settings.rejectAbove().getAsInt();
    } else if (decision.maps() > job.mapsThatFitMetadata().orElse(Integer.MAX_VALUE)) {
      fault =
          "the AM would refuse the metadata of "
              + count(decision.maps(), "split")
              + " as larger than mapreduce.job.split.metainfo.maxsize; raise that, or make fewer splits";
    } else {
      return decision;
    }
    String cause = job.countCause().isEmpty() ? "" : ". " + job.countCause();
    return Decision.of(
        Action.REJECT, decision.maps(), fault + " (" + decision.reason() + ")" + cause);
  }

  private String need(int limit) {
    String splits = count(job.maps(), "split");
    if (limit == cap) {
      return splits
          + " exceed "
          + (options.tightens(settings) ? "the job's own cap of " : "the cap of ")
          + cap;
    }
    if (limit == job.mapsThatFitMetadata().orElse(-1)) {
      return "the metadata of " + splits + " exceeds mapreduce.job.split.metainfo.maxsize";
    }
    if (job.cutSplits() > 0) {
      return cutDescription() + ", leaving " + splits + " to share evenly";
    }
    return splits
        + " of "
        + Sizes.format(job.bytes() / job.maps())
        + " on average are too small for a container each";
  }

  private String whyNothingIsNeeded() {
    if (rebalances()) {
      return "the plan suits the queue as it is";
    }
    return cap == Integer.MAX_VALUE ? "no cap is set" : "the job is within the cap of " + cap;
  }

  private Decision asItIs(String reason) {
    return job.cutSplits() == 0
        ? Decision.of(Action.NONE, job.maps(), reason)
        : Decision.of(Action.CUT, job.maps(), cutDescription());
  }

  private String cutDescription() {
    return "cut " + count(job.cutSplits(), "oversized split");
  }

  private boolean rebalances() {
    return settings.mode() == Mode.REBALANCE;
  }
}
