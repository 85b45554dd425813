package io.splitwarden.reuse;

/** A map attempt that was given a container. */
final class Attempt {
  final String id;

  /** Whether an earlier attempt of its task failed or was lost with its node. */
  final boolean isRetry;

  Attempt(String id, boolean isRetry) {
    this.id = id;
    this.isRetry = isRetry;
  }
}
