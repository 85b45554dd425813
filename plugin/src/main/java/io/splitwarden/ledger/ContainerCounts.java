package io.splitwarden.ledger;

/** One AM attempt's account of its maps, or of its reduces. */
public final class ContainerCounts {
  /** Tasks in the job. */
  public long planned;

  /** Containers that the AM asked the ResourceManager for. */
  public long requested;

  /** Containers that the ResourceManager handed over. */
  public long granted;

  /** Task attempts that were started. */
  public long launched;

  /** Granted containers that went back without a task. */
  public long released;

  /** Why tasks wanted a container. */
  public AttemptCounts attempts = new AttemptCounts();

  /** Requests taken back before they were granted. */
  public long withdrawn;

  /** Requests that were still open when the record was written. */
  public long outstanding;

  /** Grants that arrived when no request was open. */
  public long overGranted;

  /** Granted containers that were given a task. */
  public long used;

  /** Granted containers that were neither given a task nor released. */
  public long idle;

  /** The most by which one heartbeat asked for more containers than tasks were waiting. */
  public long askedBeyondNeed;

  /** The most containers that had a task at one time. */
  public long peakContainers;

  public long askedMemoryMb;
  public int askedVcores;
  public long grantedMemoryMb;
  public int grantedVcores;

  /** From each container's grant to its end, summed. */
  public long containerMillis;

  /** From each attempt's assignment until a JVM fetched its task, summed. */
  public long startupMillis;

  /** Container time, weighted by granted memory. */
  public long memoryMbMillis;

  /** The part of {@link #memoryMbMillis} that was granted without being asked for. */
  public long roundingMbMillis() {
    return Math.max(0, grantedMemoryMb - askedMemoryMb) * containerMillis;
  }
}
