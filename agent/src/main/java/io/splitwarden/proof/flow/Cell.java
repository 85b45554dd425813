package io.splitwarden.proof.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** A variable, field or container, as the set of things that it may ever hold. */
public final class Cell implements Consumer<Thing> {
  private final Worklist worklist;
  private final List<Thing> things = new ArrayList<>(2);
  private final Set<Thing> members = new HashSet<>(4);
  private final List<Consumer<Thing>> watchers = new ArrayList<>(2);

  Cell(Worklist worklist) {
    this.worklist = worklist;
  }

  @Override
  public void accept(Thing thing) {
    if (members.add(thing)) {
      things.add(thing);
      for (Consumer<Thing> watcher : watchers) {
        worklist.schedule(watcher, thing);
      }
    }
  }

  /** Hands the watcher, which may be another cell, each thing that is or will be here. */
  public void each(Consumer<Thing> watcher) {
    watchers.add(watcher);
    for (Thing thing : things) {
      worklist.schedule(watcher, thing);
    }
  }

  List<Thing> things() {
    return things;
  }
}
