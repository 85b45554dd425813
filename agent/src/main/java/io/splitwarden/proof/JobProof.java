package io.splitwarden.proof;

import java.util.Collection;
import java.util.Optional;
import org.apache.hadoop.mapred.JobConf;

/** What can be proven about one job. No method throws, and no job class is initialized. */
public final class JobProof {
  private static final Verdict UNREAD = Verdict.failed("the job's bytecode was not read");

  private JobProof() {}

  public static JobProof of(JobConf job, Collection<Class<?>> splitClasses) {
    return new JobProof();
  }

  /** Whether several splits may run in one map task. */
  public Verdict merge() {
    return UNREAD;
  }

  /** Whether the mapper treats each record alone, so that a split may be cut. */
  public Verdict cut() {
    return UNREAD;
  }

  /** Whether the merged job, reduce side included, may run in its application master. */
  public Verdict insideAppMaster() {
    return UNREAD;
  }

  /** Whether the job's work is in proportion to its input. */
  public Verdict light() {
    return UNREAD;
  }

  /** What forbids merging even when the job's owner vouches for it. */
  public Optional<String> structuralBar() {
    return Optional.empty();
  }
}
