package io.splitwarden.ledger;

/** The two kinds of task, whose containers are counted apart. */
public enum TaskKind {
  MAP("maps"),
  REDUCE("reduces");

  private static final int REDUCE_PRIORITY = 10;

  private final String plural;

  TaskKind(String plural) {
    this.plural = plural;
  }

  /** Asks and grants carry no kind, only a priority: 10 for reduces; 5, 19 and 20 for maps. */
  static TaskKind ofPriority(int priority) {
    return priority == REDUCE_PRIORITY ? REDUCE : MAP;
  }

  public String plural() {
    return plural;
  }
}
