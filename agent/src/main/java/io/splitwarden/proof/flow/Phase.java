package io.splitwarden.proof.flow;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A stretch of a task's life. Code is walked once for each phase that runs it, and an object
 * belongs to the phase that made it. State is carried when one phase changes another's object.
 */
public final class Phase {
  final Role role;

  /** The class that is being initialized, or that plays the role. */
  final String className;

  /** The later writes to this phase's objects, each with its description. */
  final Map<Cell, String> dirty = new LinkedHashMap<>();

  /** The calls that must not depend on those writes. */
  final List<Step> repeated = new ArrayList<>();

  /** The places that are read in a way which shows what was there before the last write. */
  final List<Cell> neverOverwritten = new ArrayList<>();

  /** Hadoop's calls on the part, in order. A part's per-call phases share the list with it. */
  final List<Step> life;

  final boolean isPerCall;

  Phase(Role role, String className) {
    this(role, className, new ArrayList<>(), false);
  }

  private Phase(Role role, String className, List<Step> life, boolean isPerCall) {
    this.role = role;
    this.className = className;
    this.life = life;
    this.isPerCall = isPerCall;
  }

  /** A new phase, for one of the calls that Hadoop makes for each record, key or comparison. */
  Phase perCall() {
    return new Phase(role, className, life, true);
  }
}
