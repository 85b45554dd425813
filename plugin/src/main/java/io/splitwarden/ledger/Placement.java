package io.splitwarden.ledger;

/** How near to its data an attempt ran. */
public enum Placement {
  NODE_LOCAL,
  RACK_LOCAL,
  OFF_RACK
}
