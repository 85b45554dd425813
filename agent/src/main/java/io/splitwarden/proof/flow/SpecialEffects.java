package io.splitwarden.proof.flow;

import io.splitwarden.proof.trust.Effect;
import io.splitwarden.proof.trust.TaskKeys;
import java.util.List;

/** The effects of the few trusted methods that reach the task or the JVM, not just their inputs. */
final class SpecialEffects {
  private final Walk walk;
  private final LibraryCall library;
  private final Step step;

  SpecialEffects(Walk walk, LibraryCall library) {
    this.walk = walk;
    this.library = library;
    this.step = library.call.step;
  }

  void apply() {
    if (library.has(Effect.FORKS) && !library.call.endsWithZero()) {
      walk.judge.leak(step.subject() + " makes a stream that may be parallel");
    }
    if (library.has(Effect.PRINTS)) {
      walk.records.guess(walk.records.unnamed(Effect.FOREIGN, step.phase), step, library.reach);
    }
    if (library.has(Effect.NESTED)) {
      library.reach.accept(walk.records.unnamed(Effect.NESTED, step.phase));
    }
    if (library.has(Effect.LOOKS_UP)) {
      walk.comparators.each(library.reach);
    }
    if (library.has(Effect.ORDERS)) {
      walk.scratchSpaces.mapperOrdersKeys();
    }
    if (!library.objectArguments.isEmpty()) {
      applyTo(library.objectArguments);
    }
  }

  private void applyTo(List<Cell> arguments) {
    Cell first = arguments.get(0);
    if (library.has(Effect.EMITS)) {
      first.each(walk.emittedKeys);
      for (Cell argument : arguments) {
        argument.each(walk.emitted);
      }
      library.reach.each(walk.serialized);
    }
    if (library.has(Effect.KEY)) {
      first.each(key -> walk.judge.readsKey(step, key));
      library.reach.each(value -> walk.judge.readsDefault(step, value));
    }
    if (library.has(Effect.PROPERTY)) {
      first.each(this::checkProperty);
    }
    if (library.has(Effect.REGISTERS)) {
      first.each(this::checkRegistration);
      arguments.get(1).each(walk.comparators);
    }
  }

  private void checkProperty(Thing name) {
    if (!(name.detail instanceof String && TaskKeys.isFixedProperty((String) name.detail))) {
      walk.judge.leak(step.subject() + " reads a system property, which may differ by container");
    }
  }

  /** A key's or a comparator's own initializer runs before the first sort in any plan. */
  private void checkRegistration(Thing keyClass) {
    String initializing = step.phase.className;
    if (step.phase.role != Role.INITIALIZER
        || !(initializing.equals(keyClass.detail)
            || walk.classes.isSubtype(initializing, "org/apache/hadoop/io/RawComparator"))) {
      walk.judge.leak(step.subject() + " registers a comparator for the whole JVM");
    }
  }
}
