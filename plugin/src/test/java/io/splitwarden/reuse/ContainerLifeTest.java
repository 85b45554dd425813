package io.splitwarden.reuse;

import static io.splitwarden.worker.Answer.EXIT;
import static io.splitwarden.worker.Answer.RUN_HERE;
import static io.splitwarden.worker.Answer.RUN_IN_PLAIN_JVM;
import static org.assertj.core.api.Assertions.assertThat;

import io.splitwarden.worker.Answer;
import io.splitwarden.worker.Request;
import io.splitwarden.worker.Request.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test starts with attempt "a" running in a warm JVM, and "b" waiting. */
class ContainerLifeTest implements ContainerLife.Errands, ContainerLife.Backlog {
  private final RecordingListener heard = new RecordingListener();
  private final JvmChoice jvms = new JvmChoice();
  private final ContainerLife life =
      new ContainerLife("c", new Attempt("a", false), jvms, this, heard);
  private final List<Answer> answers = new ArrayList<>();
  private Attempt next = new Attempt("b", false);
  private boolean outputIsGone = true;

  @BeforeEach
  void startFirstAttempt() {
    life.launched("a");
    ask(Kind.WARM);
    answers.clear();
  }

  @Test
  void aCureInAFreshJvmKeepsTheJobOnFreshJvms() {
    ask(Kind.FAILED);
    ask(Kind.PLAIN);
    life.succeeded("a");
    ask(Kind.SPENT);
    launch("b");

    assertThat(answers).containsExactly(RUN_IN_PLAIN_JVM, RUN_HERE, RUN_IN_PLAIN_JVM);
    assertThat(heard.reruns).containsExactly("a");
    assertThat(jvms.plainReason(next)).isPresent();
  }

  @Test
  void aSecondFailureIsTheTasksOwn() {
    ask(Kind.PLAIN);
    ask(Kind.SPENT);

    assertThat(answers).containsExactly(RUN_HERE, EXIT);
    assertThat(heard.endings).containsExactly("retired: its task failed");
    assertThat(jvms.plainReason(next)).isEmpty();
  }

  @Test
  void anAttemptWhoseOutputMayBeLeftIsKilledAndNotStartedAgain() {
    outputIsGone = false;
    ask(Kind.PLAIN);

    assertThat(answers).containsExactly(EXIT);
    assertThat(heard.reruns).isEmpty();
    assertThat(life.ended("exited", false)).isTrue();
    assertThat(jvms.plainReason(next)).isPresent();
  }

  @Test
  void aRetryGetsAFreshJvm() {
    next = new Attempt("b", true);
    life.succeeded("a");
    ask(Kind.WARM);
    launch("b");

    assertThat(answers).containsExactly(RUN_IN_PLAIN_JVM);
  }

  @Test
  void aLateKillOfAnEarlierAttemptSparesTheContainer() {
    life.succeeded("a");
    ask(Kind.WARM);

    assertThat(life.stopping("a")).isFalse();
    launch("b");
    assertThat(answers).containsExactly(RUN_HERE);
  }

  @Test
  void aWarmJvmThatOutgrowsItsContainerCostsNoAttempt() {
    assertThat(life.ended("memory", true)).isTrue();
    assertThat(jvms.plainReason(next)).isPresent();
  }

  @Test
  void aPlainJvmThatOutgrowsItsContainerFailsAsOnStock() {
    ask(Kind.PLAIN);

    assertThat(life.ended("memory", true)).isFalse();
  }

  @Test
  void aLossBeforeTheNextAttemptStartsIsNotThatAttemptsFault() {
    life.succeeded("a");
    ask(Kind.WARM);

    assertThat(life.ended("crash", false)).isTrue();
    assertThat(life.launching("b")).isFalse();
  }

  private void ask(Kind kind) {
    life.ask(new Request(kind, "a reason"), answers::add);
  }

  private void launch(String attempt) {
    assertThat(life.launching(attempt)).isTrue();
    life.launched(attempt);
  }

  @Override
  public void offerSoon() {
    life.offer(this);
  }

  @Override
  public void undoSoon(String attempt, String reason) {
    life.undone(outputIsGone);
  }

  @Override
  public Optional<String> obstacle() {
    return Optional.empty();
  }

  @Override
  public Optional<Attempt> reassign() {
    return Optional.of(next);
  }
}
