package io.splitwarden.reuse;

/**
 * Hears what happens to warm containers. Calls come from several of the AM's threads and must not
 * block. A map container that ran a task ends with at most one retirement or loss; one that is
 * still held when the job ends has neither.
 */
public interface ReuseListener {
  /** An attempt was assigned to a container that had run one before, with no grant from YARN. */
  void taskHandedOver(String containerId, String attemptId);

  /** The container was given up on purpose: no work was left, it grew old, its task failed. */
  void containerRetired(String containerId, String reason);

  /** The container ended by itself or was taken: a crash, preemption, a lost node. */
  void containerLost(String containerId, String reason);

  /** The container stays, and a fresh JVM takes the place of its used one. */
  void jvmReplaced(String containerId, String reason);

  /** An attempt failed in a used JVM and starts again, under the same id, in a fresh one. */
  void taskRerun(String attemptId, String reason);
}
