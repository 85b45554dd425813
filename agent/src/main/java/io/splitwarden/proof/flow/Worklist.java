package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Work that is still to do. Queueing it keeps the stack flat however deep the job's calls go. */
final class Worklist {
  private static final int CELL_COST = 4;

  private final Budget budget;
  private final Deque<Runnable> tasks = new ArrayDeque<>();
  private final Deque<Consumer<Thing>> watchers = new ArrayDeque<>();
  private final Deque<Thing> arrivals = new ArrayDeque<>();

  Worklist(Budget budget) {
    this.budget = budget;
  }

  Cell newCell() {
    budget.spend(CELL_COST);
    return new Cell(this);
  }

  void schedule(Runnable task) {
    tasks.add(task);
  }

  void schedule(Consumer<Thing> watcher, Thing thing) {
    budget.spend(1);
    watchers.add(watcher);
    arrivals.add(thing);
  }

  void drain() {
    while (!tasks.isEmpty() || !watchers.isEmpty()) {
      if (watchers.isEmpty()) {
        tasks.remove().run();
      } else {
        watchers.remove().accept(arrivals.remove());
      }
    }
  }
}
