package io.splitwarden.proof.flow;

import io.splitwarden.proof.code.ClassInfo;
import io.splitwarden.proof.code.Classes;
import io.splitwarden.proof.code.Unproven;
import io.splitwarden.proof.flow.Call.Target;
import io.splitwarden.proof.flow.Thing.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A points-to analysis of all the code that one task can reach. The caller adds the task's parts
 * and the calls that Hadoop makes on them; {@link #finish} then follows every object to every place
 * where it is used, and throws {@link Unproven} at the first use that forbids merging.
 */
public final class Walk {
  /** The keys and values that the task reads. */
  public final Cell inputs;

  /** The iterables through which a reducer gets them. */
  public final Cell inputGroups;

  public final Cell splits;

  /** The keys and values that the task writes. */
  public final Cell emitted;

  public final Cell emittedKeys;

  /**
   * The keys and values that it writes, and the objects inside them that the library serializes.
   */
  public final Cell serialized;

  /** The raw comparators that key classes register. */
  public final Cell comparators;

  final Classes classes;
  final Worklist worklist;
  final Heap heap;
  final Judge judge;
  final Casts casts;
  final Calls calls;
  final Statics statics;
  final Records records;
  final Lambdas lambdas;
  final ScratchSpaces scratchSpaces;
  private final List<Phase> phases = new ArrayList<>();
  private final Map<Phase, Cell> thrown = new HashMap<>();

  private Walk(Classes classes, boolean hasOwnJvm) {
    this.classes = classes;
    worklist = new Worklist(classes.budget);
    inputs = worklist.newCell();
    inputGroups = worklist.newCell();
    splits = worklist.newCell();
    emitted = worklist.newCell();
    emittedKeys = worklist.newCell();
    serialized = worklist.newCell();
    comparators = worklist.newCell();
    heap = new Heap(classes, worklist);
    judge = new Judge(this, hasOwnJvm);
    casts = new Casts(this);
    calls = new Calls(this);
    statics = new Statics(this);
    records = new Records(this);
    lambdas = new Lambdas(this);
    scratchSpaces = new ScratchSpaces(this);
  }

  /** A merged map, whose members share a JVM. */
  public static Walk ofMap(Classes classes) {
    return new Walk(classes, false);
  }

  /** A reduce task, which has its own JVM unless the job runs in its application master. */
  public static Walk ofReduce(Classes classes) {
    return new Walk(classes, true);
  }

  /** Starts the life of one part of the task. */
  public Part part(Role role, String className) {
    Phase phase = new Phase(role, className);
    phases.add(phase);
    return new Part(this, phase);
  }

  public void object(Claim claim, String reason) {
    judge.object(claim, reason);
  }

  /** Returns the reasons against the claims that merging does not depend on. */
  public Map<Claim, String> finish() {
    do {
      worklist.drain();
    } while (calls.reviveUnreached());
    judge.checkOpenFiles();
    for (Phase phase : phases) {
      Optional<String> carried = Carryover.in(phase, classes.budget);
      if (carried.isPresent()) {
        judge.dependsOnGrouping(phase.role, carried.get());
      }
    }
    Optional<String> excess = Workload.excess(calls.activations.values());
    if (excess.isPresent()) {
      object(Claim.LIGHT, excess.get());
    }
    return judge.objections;
  }

  /** The object that a {@code new} makes, before its constructor runs. */
  Thing construct(String type, Step step) {
    for (ClassInfo ancestor : classes.ancestry(type)) {
      if (ancestor.method("finalize()V") != null) {
        throw new Unproven(Unproven.quote(ancestor.name) + " has a finalizer");
      }
    }
    statics.initialize(type, step.phase);
    return heap.make(Kind.EXACT, type, step);
  }

  /** A call whose arguments are Hadoop's own objects: a context, a configuration, a stream. */
  void callAsHadoop(Thing receiver, Phase phase, String signature) {
    Call call = calls.of(Step.byHadoop(phase), Target.virtual(receiver.type, signature), true);
    call.receiver.accept(receiver);
    supplyArguments(call, 0);
  }

  void supplyArguments(Call call, int from) {
    for (int i = from; i < call.parameterTypes.length; i++) {
      String type = Classes.referenceName(call.parameterTypes[i]);
      if (type != null) {
        call.arguments.get(i).accept(heap.opaque(type, call.step.phase));
      }
    }
  }

  Cell thrownIn(Phase phase) {
    Cell cell = thrown.get(phase);
    if (cell == null) {
      cell = worklist.newCell();
      thrown.put(phase, cell);
    }
    return cell;
  }
}
