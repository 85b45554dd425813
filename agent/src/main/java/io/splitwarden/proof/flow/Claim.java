package io.splitwarden.proof.flow;

/** What may still be claimed of a mergeable job, until the walk finds a reason against it. */
public enum Claim {
  CUT,
  INSIDE_APP_MASTER,
  LIGHT
}
