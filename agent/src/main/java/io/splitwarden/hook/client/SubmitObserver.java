package io.splitwarden.hook.client;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one submit, in JDK types because Hadoop may live in a loader that the agent's cannot
 * see. An IOException from a step rejects the job. The defaults change nothing.
 */
public interface SubmitObserver {
  /** The submit begins; this is the one step that runs even if the other hooks did not attach. */
  default void checkFitness() throws IOException {}

  /** The job has its id and its staging folder, and getSplits is next. */
  default void beforeSplits(Object submitDir) throws IOException {}

  /** Gets the splits in task order, and returns those to write. */
  default Object[] splitsToWrite(Object submitDir, Object[] splits) throws IOException {
    return splits;
  }

  /** The number of splits that were really written. */
  default int mapCount(int stockCount) throws IOException {
    return stockCount;
  }

  /** job.xml is written: later changes reach the AM's launch, but no task. */
  default void afterJobFile() throws IOException {}

  /** The submit is over. */
  default void finish(@Nullable Throwable failure) {}
}
