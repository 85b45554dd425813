package io.splitwarden.reuse;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.reuse.ContainerLife.State;
import io.splitwarden.worker.Answer;
import io.splitwarden.worker.Request;
import io.splitwarden.worker.Request.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * One container among a fake dispatcher, allocator, JVM and YARN. Each keeps its own events in
 * order, as the real ones do; a seed picks who moves next, and which faults strike.
 */
final class Simulation implements ContainerLife.Errands, ContainerLife.Backlog {
  final List<String> assigned = new ArrayList<>(List.of("attempt0"));
  final Set<String> succeeded = new HashSet<>();
  final Set<String> givenUp = new HashSet<>();
  final Set<String> killed = new HashSet<>();
  final Set<String> failedOnTheirOwn = new HashSet<>();
  final List<String> warmStarts = new ArrayList<>();
  final List<String> plainStarts = new ArrayList<>();
  final RecordingListener heard = new RecordingListener();
  final ContainerLife life;
  int unansweredRequests;
  boolean lost;

  private final Random random;
  private final int faultPercent;
  private final Deque<Runnable> dispatcher = new ArrayDeque<>();
  private final Deque<Runnable> errands = new ArrayDeque<>();
  private final Deque<Runnable> jvm = new ArrayDeque<>();
  private final Deque<Runnable> yarn = new ArrayDeque<>();
  private final Set<String> launched = new HashSet<>();
  private final Set<String> undone = new HashSet<>();
  private int waitingMaps;
  private boolean stopped;
  private boolean drained;
  private boolean exited;

  Simulation(long seed, int maps, int faultPercent) {
    this.random = new Random(seed);
    this.faultPercent = faultPercent;
    waitingMaps = maps - 1;
    life = new ContainerLife("c", new Attempt(current(), false), new JvmChoice(), this, heard);
  }

  void run() {
    confirmLaunch(current());
    ask(Kind.WARM);
    while (true) {
      List<Deque<Runnable>> busy = new ArrayList<>(List.of(dispatcher, errands, jvm, yarn));
      busy.removeIf(Deque::isEmpty);
      if (busy.isEmpty()) {
        return;
      }
      interfere();
      busy.get(random.nextInt(busy.size())).remove().run();
    }
  }

  String current() {
    return assigned.get(assigned.size() - 1);
  }

  @Override
  public void offerSoon() {
    errands.add(() -> life.offer(this));
  }

  @Override
  public void undoSoon(String attempt, String reason) {
    assertThat(succeeded).as("undone after its success").doesNotContain(attempt);
    boolean works = !strikes();
    errands.add(
        () -> {
          (works ? undone : givenUp).add(attempt);
          life.undone(works);
        });
  }

  @Override
  public Optional<String> obstacle() {
    return waitingMaps == 0 ? Optional.of("no map is waiting") : Optional.empty();
  }

  @Override
  public Optional<Attempt> reassign() {
    assertThat(succeeded).as("handed over under a running task").contains(current());
    assertThat(stopped || drained || lost).as("handed over when it should end").isFalse();
    waitingMaps--;
    String next = "attempt" + assigned.size();
    assigned.add(next);
    dispatcher.add(
        () -> {
          if (life.launching(next)) {
            confirmLaunch(next);
          }
        });
    return Optional.of(new Attempt(next, strikes()));
  }

  private void confirmLaunch(String attempt) {
    dispatcher.add(
        () -> {
          launched.add(attempt);
          life.launched(attempt);
        });
  }

  private void interfere() {
    if (!strikes() || random.nextInt(4) > 0) {
      return;
    }
    switch (random.nextInt(6)) {
      case 0 -> yarn.add(this::lose);
      case 1 ->
          yarn.add(
              () -> {
                drained = true;
                life.drain("YARN wants it back");
              });
      default -> kill(assigned.get(Math.max(0, assigned.size() - 1 - random.nextInt(3))));
    }
  }

  private void kill(String attempt) {
    dispatcher.add(
        () -> {
          killed.add(attempt);
          if (life.stopping(attempt)) {
            assertThat(attempt).as("stopped another attempt's container").isEqualTo(current());
            stopped = true;
            yarn.add(() -> life.ended("stopped", false));
          }
        });
  }

  private void lose() {
    lost = true;
    boolean excused = life.ended("lost", false);
    boolean ran = warmStarts.contains(current()) || plainStarts.contains(current());
    assertThat(excused && ran && !givenUp.contains(current()))
        .as("excused an attempt that may have caused the loss")
        .isFalse();
  }

  private void ask(Kind kind) {
    jvm.add(
        () -> {
          unansweredRequests++;
          life.ask(new Request(kind, "a reason"), answer -> obey(kind, answer));
        });
  }

  private void obey(Kind asked, Answer answer) {
    assertThat(unansweredRequests--).as("answers to one request").isOne();
    assertThat(exited).isFalse();
    switch (answer) {
      case RUN_HERE -> start(current(), asked);
      case RUN_IN_PLAIN_JVM -> ask(Kind.PLAIN);
      case START_WARM_JVM -> ask(Kind.WARM);
      case EXIT -> {
        exited = true;
        yarn.add(() -> life.ended("exited", false));
      }
    }
  }

  private void start(String attempt, Kind jvmKind) {
    assertThat(jvmKind).as("a spent JVM got a task").isIn(Kind.WARM, Kind.PLAIN);
    assertThat(launched).as("started before the AM registered it").contains(attempt);
    assertThat(life.state()).isIn(State.RUNNING_WARM, State.RUNNING_PLAIN);
    assertThat(succeeded).as("started after its success").doesNotContain(attempt);
    if (warmStarts.contains(attempt)) {
      assertThat(undone).as("started again over its earlier output").contains(attempt);
    }
    (jvmKind == Kind.WARM ? warmStarts : plainStarts).add(attempt);
    if (!strikes()) {
      jvm.add(() -> succeed(attempt));
      ask(jvmKind == Kind.PLAIN || strikes() ? Kind.SPENT : Kind.WARM);
    } else if (jvmKind == Kind.PLAIN) {
      failedOnTheirOwn.add(attempt);
      ask(Kind.SPENT);
    } else {
      // It either says that it gives up, or dies and is followed by a plain JVM.
      ask(random.nextBoolean() ? Kind.FAILED : Kind.PLAIN);
    }
  }

  private void succeed(String attempt) {
    succeeded.add(attempt);
    life.succeeded(attempt);
  }

  private boolean strikes() {
    return random.nextInt(100) < faultPercent;
  }
}
