package io.splitwarden.reuse;

import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.v2.app.AppContext;
import org.apache.hadoop.mapreduce.v2.app.rm.RMContainerAllocator;
import org.apache.hadoop.yarn.api.ApplicationMasterProtocol;

/** Turns warm containers on in this AM. */
public final class Reuse {
  private Reuse() {}

  /** Wraps the AM's link to the ResourceManager; calls pass through until {@link #engage}. */
  public static ApplicationMasterProtocol wrap(ApplicationMasterProtocol scheduler) {
    return scheduler;
  }

  /**
   * Runs the job's maps in at most {@code cap} containers. Call it after registration and before
   * the first ask.
   *
   * @return why the job must be throttled instead; empty if reuse is on
   */
  public static Optional<String> engage(
      AppContext context,
      RMContainerAllocator allocator,
      Configuration job,
      int cap,
      ReuseListener listener) {
    return Optional.of("this build has no warm containers");
  }
}
