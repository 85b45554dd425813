package io.splitwarden.reuse;

import io.splitwarden.worker.Answer;
import io.splitwarden.worker.Request;
import io.splitwarden.worker.Request.Kind;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The life of one map container, from its first launch to its end. Events come from the AM's
 * dispatcher, its allocator and the container's JVM, in any order; nothing here blocks.
 *
 * <pre>
 * LAUNCHING → READY → RUNNING_WARM or RUNNING_PLAIN → FINISHED → ASSIGNED → LAUNCHING ...
 * RUNNING_WARM → UNDOING → READY        (the attempt starts again in a plain JVM)
 * any state → CLOSING → ENDED
 * </pre>
 */
final class ContainerLife {
  enum State {
    /** The allocator gave it the next attempt, which has not asked for its launch yet. */
    ASSIGNED,
    LAUNCHING,
    /** The attempt waits for a JVM. */
    READY,
    RUNNING_WARM,
    RUNNING_PLAIN,
    /** What a failed warm run wrote is being discarded. */
    UNDOING,
    /** The attempt succeeded, and its JVM has not been told what follows. */
    FINISHED,
    /** It gets no more work, and YARN has not confirmed its end. */
    CLOSING,
    ENDED
  }

  /** Work that may block, done on another thread, which then calls back. */
  interface Errands {
    /** Calls {@link #offer} while the allocator stands still. */
    void offerSoon();

    /** Aborts the attempt's output, then calls {@link #undone}. */
    void undoSoon(String attempt, String reason);
  }

  /** The maps that wait for a container. */
  interface Backlog {
    /** Why this container cannot have one. */
    Optional<String> obstacle();

    /** Completes the container's attempt, and assigns it the best of those that wait. */
    Optional<Attempt> reassign();
  }

  private final String id;
  private final JvmChoice jvms;
  private final Errands errands;
  private final ReuseListener listener;

  private State state = State.LAUNCHING;
  private @Nullable Attempt attempt;
  private boolean handedOver;
  private boolean gaveUpAttempt;
  private @Nullable String rerunReason;
  private @Nullable String drainReason;
  private Request request = new Request(Kind.WARM, "");
  private @Nullable Consumer<Answer> waitingJvm;

  ContainerLife(String id, Attempt first, JvmChoice jvms, Errands errands, ReuseListener listener) {
    this.id = id;
    this.attempt = first;
    this.jvms = jvms;
    this.errands = errands;
    this.listener = listener;
  }

  synchronized State state() {
    return state;
  }

  /** Whether the attempt is the one that the container serves now, and not an earlier one. */
  synchronized boolean serves(String attemptId) {
    return attempt != null && attempt.id.equals(attemptId);
  }

  /** False if it ended between two attempts, so that neither will tell the launcher. */
  synchronized boolean servesAny() {
    return attempt != null;
  }

  /** A handed-over attempt asks for its launch; true if it is to be told that it has one. */
  synchronized boolean launching(String attemptId) {
    if (serves(attemptId) && state == State.ASSIGNED) {
      state = State.LAUNCHING;
    }
    return serves(attemptId);
  }

  synchronized void launched(String attemptId) {
    if (serves(attemptId) && state == State.LAUNCHING) {
      state = State.READY;
      deliver();
    }
  }

  /** The container's JVM asks what to do, and waits for one answer. */
  synchronized void ask(Request newRequest, Consumer<Answer> jvm) {
    answer(Answer.EXIT);
    request = newRequest;
    waitingJvm = jvm;
    if (state == State.CLOSING || state == State.ENDED) {
      answer(Answer.EXIT);
    } else if (request.kind() == Kind.LEAVING) {
      retire(request.reason());
    } else if (state == State.RUNNING_WARM || state == State.RUNNING_PLAIN) {
      askedBeforeSuccess();
    } else if (state == State.FINISHED) {
      errands.offerSoon();
    } else {
      deliver();
    }
  }

  synchronized void succeeded(String attemptId) {
    if (serves(attemptId) && (state == State.RUNNING_WARM || state == State.RUNNING_PLAIN)) {
      state = State.FINISHED;
      if (rerunReason != null) {
        jvms.stayPlain(
            "a task that a warm JVM could not run succeeded in a fresh one: " + rerunReason);
      }
    }
  }

  synchronized void offer(Backlog backlog) {
    if (state != State.FINISHED) {
      return;
    }
    Optional<String> obstacle = drainReason != null ? Optional.of(drainReason) : backlog.obstacle();
    Optional<Attempt> next = obstacle.isPresent() ? Optional.empty() : backlog.reassign();
    if (!next.isPresent()) {
      retire(obstacle.orElse("the allocator released it"));
      return;
    }
    state = State.ASSIGNED;
    attempt = next.get();
    handedOver = true;
    rerunReason = null;
    listener.taskHandedOver(id, next.get().id);
  }

  /** If output may be left under the attempt's id, it is killed, and the next has a new id. */
  synchronized void undone(boolean discarded) {
    if (state != State.UNDOING || attempt == null || rerunReason == null) {
      return;
    }
    if (discarded) {
      state = State.READY;
      listener.taskRerun(attempt.id, rerunReason);
      deliver();
    } else {
      gaveUpAttempt = true;
      jvms.stayPlain("an attempt that failed in a warm JVM cannot start again: " + rerunReason);
      retire("its task needs a new attempt");
    }
  }

  /** An attempt wants its container stopped; true if that may be done. */
  synchronized boolean stopping(String attemptId) {
    if (serves(attemptId)) {
      retire("its attempt was killed or timed out");
    }
    return serves(attemptId);
  }

  /** Lets the running task finish, and gives the container no other. */
  synchronized void drain(String reason) {
    drainReason = reason;
  }

  /**
   * YARN reports the container's end, or the allocator has released it.
   *
   * @return whether reuse, and not the attempt, is to blame
   */
  synchronized boolean ended(String reason, boolean outOfMemory) {
    State last = state;
    if (last != State.CLOSING && last != State.ENDED) {
      listener.containerLost(id, reason);
    }
    state = State.ENDED;
    answer(Answer.EXIT);
    if (last == State.ASSIGNED) {
      attempt = null;
    }
    if (last == State.RUNNING_WARM && outOfMemory) {
      jvms.stayPlain("a warm JVM outgrew its container's memory");
      return true;
    }
    boolean notStarted = last == State.ASSIGNED || last == State.LAUNCHING || last == State.READY;
    return gaveUpAttempt || (handedOver && notStarted && rerunReason == null);
  }

  /** A warm run that gave up, or whose JVM died, gets a second start; a plain run has failed. */
  private void askedBeforeSuccess() {
    boolean gaveUp = request.kind() == Kind.FAILED;
    if (attempt == null
        || state == State.RUNNING_PLAIN
        || !(gaveUp || request.kind() == Kind.PLAIN)) {
      retire("its task failed");
    } else if (gaveUp) {
      rerunReason = request.reason();
      answer(Answer.RUN_IN_PLAIN_JVM);
    } else {
      // Only now is the warm JVM certainly gone, with any thread that could still write.
      rerunReason = rerunReason == null ? "the JVM ended under the task" : rerunReason;
      state = State.UNDOING;
      errands.undoSoon(attempt.id, rerunReason);
    }
  }

  private void deliver() {
    if (state != State.READY || waitingJvm == null || attempt == null) {
      return;
    }
    Optional<String> plainReason = jvms.plainReason(attempt);
    if (request.kind() == Kind.PLAIN) {
      state = State.RUNNING_PLAIN;
      answer(Answer.RUN_HERE);
    } else if (plainReason.isPresent()) {
      listener.jvmReplaced(id, plainReason.get());
      answer(Answer.RUN_IN_PLAIN_JVM);
    } else if (request.kind() == Kind.WARM) {
      state = State.RUNNING_WARM;
      answer(Answer.RUN_HERE);
    } else {
      listener.jvmReplaced(id, request.reason());
      answer(Answer.START_WARM_JVM);
    }
  }

  private void retire(String reason) {
    if (state != State.CLOSING && state != State.ENDED) {
      state = State.CLOSING;
      listener.containerRetired(id, reason);
    }
    answer(Answer.EXIT);
  }

  private void answer(Answer answer) {
    Consumer<Answer> jvm = waitingJvm;
    waitingJvm = null;
    if (jvm != null) {
      jvm.accept(answer);
    }
  }
}
