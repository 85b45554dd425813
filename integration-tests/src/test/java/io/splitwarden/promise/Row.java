package io.splitwarden.promise;

/**
 * A kind of job that combining splits could break, and what a cap must do to it.
 *
 * @param actions a pattern of the actions that are right
 * @param reason a pattern that the reason for not merging must hold
 */
record Row(Program program, String actions, String reason, boolean neverCut) {
  static Row merged(Program program) {
    return new Row(program, "merge", "", false);
  }

  static Row reused(Program program, String reason) {
    return new Row(program, "reuse", reason, false);
  }

  static Row either(Program program) {
    return new Row(program, "merge|reuse", "", false);
  }

  Row andNeverCut() {
    return new Row(program, actions, reason, true);
  }

  @Override
  public String toString() {
    return program.name();
  }
}
