package io.splitwarden.ladder;

import com.google.auto.value.AutoValue;
import java.util.Optional;
import java.util.OptionalInt;

/** What the ladder knows of a job. */
@AutoValue
public abstract class Situation {
  /** Starts from a job on YARN, with reducers, whose splits are already written. */
  public static Builder builder() {
    return new AutoValue_Situation.Builder()
        .bytes(0)
        .mapOnly(false)
        .local(false)
        .uber(false)
        .needsAllMapsAtOnce(false)
        .mergeBar(Optional.of("only the client agent can merge, and this job came without it"))
        .light(false)
        .fitsAppMaster(false)
        .cutSplits(0)
        .countCause("");
  }

  /** The map tasks that the job would have, after any cutting. */
  public abstract int maps();

  public abstract long bytes();

  public abstract boolean mapOnly();

  /** Whether the job goes to the local runner, which has no containers. */
  public abstract boolean local();

  /** Whether the job's own settings have its AM run these maps itself, one at a time. */
  public abstract boolean uber();

  public abstract boolean needsAllMapsAtOnce();

  /** What rules merging out, whoever vouches. */
  public abstract Optional<String> mergeBar();

  /** Why the proof failed; empty if it passed. */
  public abstract Optional<String> mergeRefusal();

  /** Why containers cannot be reused; empty if they can. */
  public abstract Optional<String> reuseRefusal();

  /** Whether the job's work is known to be small for its bytes, so it needs few maps. */
  public abstract boolean light();

  /** Whether the job is light, and could run inside its AM with the same results. */
  public abstract boolean fitsAppMaster();

  /** How many of this job's maps fit its queue's share, if the cluster said. */
  public abstract OptionalInt slots();

  /** Present if the AM would refuse the split metadata: about how many maps it would accept. */
  public abstract OptionalInt mapsThatFitMetadata();

  /** How many oversized splits were cut. */
  public abstract int cutSplits();

  /** Why the job has so many splits and what to change, for a rejection. */
  public abstract String countCause();

  public abstract Builder toBuilder();

  /** Builds a {@link Situation}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder maps(int maps);

    public abstract Builder bytes(long bytes);

    public abstract Builder mapOnly(boolean mapOnly);

    public abstract Builder local(boolean local);

    public abstract Builder uber(boolean uber);

    public abstract Builder needsAllMapsAtOnce(boolean needs);

    public abstract Builder mergeBar(Optional<String> reason);

    public abstract Builder mergeRefusal(Optional<String> reason);

    public abstract Builder reuseRefusal(Optional<String> reason);

    public abstract Builder light(boolean light);

    public abstract Builder fitsAppMaster(boolean fits);

    public abstract Builder slots(OptionalInt slots);

    public abstract Builder mapsThatFitMetadata(OptionalInt maps);

    public abstract Builder cutSplits(int splits);

    public abstract Builder countCause(String cause);

    public abstract Situation build();
  }
}
